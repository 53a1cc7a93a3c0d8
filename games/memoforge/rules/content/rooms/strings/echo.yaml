function: void ft_putrev(char *str)
call: ft_putrev(text);
cases:
  - given: char text[] = "star";
  - given: char text[] = "";
  - given: char text[] = "a";
  - given: char text[] = "top spin";
palette: [declare, assign, if, else, return, ft_putchar, ft_putrev]
medals: { instructions: 4, steps: 56, lockers: 9 }
solutions:
  - |
    if (*str == '\0') {
      return;
    }
    ft_putrev(str + 1);
    ft_putchar(*str);
  - |
    if (*str != '\0') {
      ft_putrev(str + 1);
      ft_putchar(*str);
    }
wrong:
  - mistake: stack-overflow
    repair: true
    bricks: |
      ft_putrev(str + 1);
      ft_putchar(*str);
  - mistake: output
    bricks: |
      if (*str != '\0') {
        ft_putchar(*str);
        ft_putrev(str + 1);
      }
  - mistake: out-of-bounds
    bricks: |
      if (str[1] != '\0') {
        ft_putrev(str + 1);
      }
      ft_putchar(*str);
demo:
  function: void ft_countdown(int n)
  given: int x = 3;
  call: ft_countdown(x);
  bricks: |
    ft_putchar('0' + n);
    if (n > 0) {
      ft_countdown(n - 1);
    }
