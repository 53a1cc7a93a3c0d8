cases:
  - given: int a = 3, b = 8;
  - given: int a = -5, b = 0;
  - given: int a = 6, b = 6;
  - given: int a = 41, b = 2;
palette: [declare, assign]
medals: { instructions: 3, steps: 12, lockers: 1 }
solutions:
  - |
    int tmp = a;
    a = b;
    b = tmp;
wrong:
  - mistake: memory
    bricks: |
      a = b;
      b = a;
  - mistake: compile
    bricks: |
      tmp = a;
      a = b;
      b = tmp;
demo:
  given: int x = 5, y = 0;
  bricks: |
    int n = x + 1;
    x = 0;
    y = n * n;
