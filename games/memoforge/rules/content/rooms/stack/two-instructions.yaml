cases:
  - given: int a = 5, b = 8;
  - given: int a = 0, b = 1;
  - given: int a = -4, b = 10;
  - given: int a = 7, b = 0;
palette: [declare, assign]
constraints: { instructions: 2 }
medals: { instructions: 2, steps: 8, lockers: 0 }
solutions:
  - |
    b = a + b;
    a = b - a;
wrong:
  - mistake: constraint
    bricks: |
      int tmp = a + b;
      a = b;
      b = tmp;
  - mistake: memory
    bricks: |
      a = b;
      b = a + b;
