function: void ft_swap(int *a, int *b)
call: ft_swap(&x, &y);
cases:
  - given: int x = 3, y = 8;
  - given: int x = -5, y = 0;
  - given: int x = 9, y = 9;
  - given: int x = 0, y = 14;
palette: [assign]
constraints: { no_variable: true }
medals: { instructions: 3, steps: 12, lockers: 2 }
solutions:
  - |
    *a = *a + *b;
    *b = *a - *b;
    *a = *a - *b;
  - |
    *a = *a - *b;
    *b = *b + *a;
    *a = *b - *a;
wrong:
  - mistake: memory
    bricks: |
      *a = *b;
      *b = *a;
  - mistake: division-by-zero
    bricks: |
      *a = *a * *b;
      *b = *a / *b;
      *a = *a / *b;
