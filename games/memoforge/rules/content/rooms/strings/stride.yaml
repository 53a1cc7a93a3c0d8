function: void ft_put_every(char *str, int step)
call: ft_put_every(text, n);
cases:
  - given: |
      char text[] = "sxeyaz";
      int n = 2;
  - given: |
      char text[] = "i--n--k";
      int n = 3;
  - given: |
      char text[] = "";
      int n = 2;
  - given: |
      char text[] = "fin";
      int n = 1;
  - given: |
      char text[] = "ok";
      int n = 5;
palette: [declare, assign, increment, if, for, ft_putchar, ft_strlen]
medals: { instructions: 5, steps: 45, lockers: 4 }
solutions:
  - |
    int n = ft_strlen(str);
    for (int i = 0; i < n; i = i + step) {
      ft_putchar(str[i]);
    }
wrong:
  - mistake: out-of-bounds
    bricks: |
      for (int i = 0; str[i] != '\0'; i = i + step) {
        ft_putchar(str[i]);
      }
  - mistake: output
    bricks: |
      int n = ft_strlen(str);
      for (int i = 0; i <= n; i = i + step) {
        ft_putchar(str[i]);
      }
demo:
  given: char word[] = "dune";
  bricks: |
    for (int i = 0; i < 3; i++) {
      word[i] = '*';
    }
