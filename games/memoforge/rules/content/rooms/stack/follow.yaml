cases:
  - given: |
      int a = 3, b = 8, bag = 10;
      int *p = &a;
  - given: |
      int a = 4, b = 6, bag = 1;
      int *p = &b;
  - given: |
      int a = -2, b = 5, bag = 0;
      int *p = &a;
palette: [declare, assign]
medals: { instructions: 2, steps: 6, lockers: 0 }
solutions:
  - |
    bag = bag + *p;
    *p = 0;
wrong:
  - mistake: compile
    bricks: |
      bag = bag + p;
      *p = 0;
  - mistake: memory-1
    bricks: |
      bag = bag + *p;
      p = 0;
  - mistake: memory-2
    bricks: |
      bag = bag + a;
      a = 0;
demo:
  given: |
    int x = 4, y = 7;
    int *q = &x;
  bricks: |
    *q = 9;
    q = &y;
    x = *q;
