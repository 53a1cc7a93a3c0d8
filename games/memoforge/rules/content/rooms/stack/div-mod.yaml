function: void ft_div_mod(int a, int b, int *div, int *mod)
call: ft_div_mod(x, y, &each, &left);
cases:
  - given: |
      int x = 17, y = 5;
      int each = -1, left = -1;
  - given: |
      int x = 3, y = 7;
      int each = -1, left = -1;
  - given: |
      int x = 12, y = 4;
      int each = -1, left = -1;
  - given: |
      int x = -23, y = 4;
      int each = -1, left = -1;
palette: [declare, assign]
medals: { instructions: 2, steps: 8, lockers: 4 }
solutions:
  - |
    *div = a / b;
    *mod = a % b;
wrong:
  - mistake: compile
    bricks: |
      div = a / b;
      mod = a % b;
  - mistake: memory
    bricks: |
      a = a / b;
      *div = a;
      *mod = a % b;
demo:
  function: void ft_half(int n, int *out)
  given: int x = 9, y = 0;
  call: ft_half(x, &y);
  bricks: |
    n = n / 2;
    *out = n;
