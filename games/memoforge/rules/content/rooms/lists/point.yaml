function: void ft_mirror(t_point *from, t_point *to)
call: ft_mirror(&a, &b);
cases:
  - given: |
      t_point a = {2, 5};
      t_point b = {0, 0};
  - given: |
      t_point a = {-4, 0};
      t_point b = {7, 1};
  - given: t_point a = {3, 8};
    call: ft_mirror(&a, &a);
  - given: t_point a = {INT_MIN, INT_MAX};
    call: ft_mirror(&a, &a);
palette: [declare, assign, ft_swap]
medals: { instructions: 2, steps: 8, lockers: 2 }
solutions:
  - |
    int tmp = from->x;
    to->x = from->y;
    to->y = tmp;
  - |
    *to = *from;
    ft_swap(&to->x, &to->y);
wrong:
  - mistake: memory
    bricks: |
      to = from;
  - mistake: memory-3
    bricks: |
      to->x = from->y;
      to->y = from->x;
  - mistake: compile
    bricks: |
      to.x = from.y;
      to.y = from.x;
demo:
  given: t_point spot = {1, 2};
  bricks: |
    spot.x = 4;
    t_point *p = &spot;
    (*p).y = 6;
    p->y = 9;
