function: void ft_swap(int *a, int *b)
call: ft_swap(&x, &y);
cases:
  - given: int x = 3, y = 8;
  - given: int x = -5, y = 0;
  - given: int x = INT_MAX, y = INT_MIN;
  - given: int x = 4;
    call: ft_swap(&x, &x);
palette: [declare, assign]
medals: { instructions: 3, steps: 12, lockers: 3 }
solutions:
  - |
    int tmp = *a;
    *a = *b;
    *b = tmp;
wrong:
  - mistake: memory
    bricks: |
      int *tmp = a;
      a = b;
      b = tmp;
  - mistake: signed-overflow
    bricks: |
      *a = *a - *b;
      *b = *b + *a;
      *a = *b - *a;
  - mistake: memory-4
    bricks: |
      *a = *a + *b;
      *b = *a - *b;
      *a = *a - *b;
