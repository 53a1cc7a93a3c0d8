function: void ft_balance(int *a, int *b, int n)
call: ft_balance(&x, &y, load);
cases:
  - given: int x = 3, y = 8, load = 7;
  - given: int x = 9, y = 7, load = 4;
  - given: int x = 5, y = 5, load = 1;
  - given: int x = -1, y = -6, load = 2;
  - given: int x = 4, y = 6, load = 1;
palette: [declare, assign, if, else]
medals: { instructions: 3, steps: 10, lockers: 3 }
solutions:
  - |
    if (*a <= *b) {
      *a = *a + n;
    } else {
      *b = *b + n;
    }
  - |
    if (*a > *b) {
      *b = *b + n;
    } else {
      *a = *a + n;
    }
  - |
    if (*b < *a) {
      a = b;
    }
    *a = *a + n;
wrong:
  - mistake: memory
    bricks: |
      if (*a <= *b) {
        *a = *a + n;
      }
      if (*b < *a) {
        *b = *b + n;
      }
  - mistake: memory-3
    bricks: |
      if (*a < *b) {
        *a = *a + n;
      } else {
        *b = *b + n;
      }
demo:
  given: int x = 12, y = 0;
  bricks: |
    if (x > 9) {
      x = 9;
    } else {
      y = 1;
    }
