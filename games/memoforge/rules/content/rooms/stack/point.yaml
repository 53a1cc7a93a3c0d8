cases:
  - given: |
      int a = 3, b = 8, c = 5;
      int *p = &a, *old = NULL;
  - given: |
      int a = 1, b = 1, c = 1;
      int *p = &b, *old = NULL;
  - given: |
      int a = 0, b = -2, c = 9;
      int *p = &c, *old = &a;
palette: [declare, assign]
medals: { instructions: 2, steps: 6, lockers: 0 }
solutions:
  - |
    old = p;
    p = &c;
wrong:
  - mistake: compile
    bricks: |
      old = p;
      p = c;
  - mistake: memory-1
    bricks: |
      p = &c;
      old = p;
  - mistake: memory-2
    bricks: |
      old = &a;
      p = &c;
demo:
  given: |
    int x = 4, y = 7;
    int *q = NULL;
  bricks: |
    q = &x;
    q = &y;
    q = NULL;
