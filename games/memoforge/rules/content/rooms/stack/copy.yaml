cases:
  - given: int a = 7, b = 0;
  - given: int a = -3, b = 12;
  - given: int a = 0, b = 5;
palette: [assign]
medals: { instructions: 1, steps: 3, lockers: 0 }
solutions:
  - |
    b = a;
wrong:
  - mistake: memory-1
    bricks: |
      a = b;
  - mistake: memory-2
    bricks: |
      b = 7;
demo:
  given: int x = 1, y = 2;
  bricks: |
    x = 5;
    y = x;
    x = 9;
