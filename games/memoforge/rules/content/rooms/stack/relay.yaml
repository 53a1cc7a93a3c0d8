function: void ft_move(int **pp, int *to)
call: ft_move(&p, &b);
cases:
  - given: |
      int a = 5, b = 0;
      int *p = &a;
  - given: |
      int a = 7, b = -4;
      int *p = &b;
    call: ft_move(&p, &a);
  - given: |
      int a = 1, b = 9;
      int *p = &b;
palette: [declare, assign]
medals: { instructions: 2, steps: 6, lockers: 2 }
solutions:
  - |
    *to = **pp;
    *pp = to;
wrong:
  - mistake: memory
    repair: true
    bricks: |
      *to = **pp;
      pp = &to;
  - mistake: compile
    bricks: |
      *to = **pp;
      pp = to;
demo:
  given: |
    int x = 1, y = 2;
    int *q = &x;
    int **qq = &q;
  bricks: |
    **qq = 7;
    *qq = &y;
    **qq = 8;
