function: void ft_putnbr(int nb)
call: ft_putnbr(x);
cases:
  - given: int x = 107;
  - given: int x = 0;
  - given: int x = -9;
  - given: int x = -10;
  - given: int x = INT_MIN;
palette: [declare, assign, if, else, while, for, return, ft_putchar, ft_putnbr]
operands: ["INT_MIN"]
medals: { instructions: 10, steps: 112, lockers: 3 }
solutions:
  - |
    long n = nb;
    if (n < 0) {
      ft_putchar('-');
      n = -n;
    }
    if (n > 9) {
      ft_putnbr(n / 10);
    }
    ft_putchar('0' + n % 10);
  - |
    if (nb < 0) {
      ft_putchar('-');
      if (nb < -9) {
        ft_putnbr(nb / -10);
      }
      ft_putchar('0' - nb % 10);
    } else {
      if (nb > 9) {
        ft_putnbr(nb / 10);
      }
      ft_putchar('0' + nb % 10);
    }
  - |
    long n = nb;
    if (n < 0) {
      ft_putchar('-');
      n = -n;
    }
    long unit = 10;
    while (unit <= n) {
      unit = unit * 10;
    }
    while (unit > 1) {
      unit = unit / 10;
      ft_putchar('0' + n / unit % 10);
    }
wrong:
  - mistake: signed-overflow
    bricks: |
      if (nb < 0) {
        ft_putchar('-');
        nb = -nb;
      }
      if (nb > 9) {
        ft_putnbr(nb / 10);
      }
      ft_putchar('0' + nb % 10);
  - mistake: output
    bricks: |
      while (nb > 0) {
        ft_putchar('0' + nb % 10);
        nb = nb / 10;
      }
  - mistake: stack-overflow
    bricks: |
      ft_putnbr(nb / 10);
      ft_putchar('0' + nb % 10);
demo:
  given: int x = INT_MAX;
  bricks: |
    long wide = x;
    wide = wide + 1;
    x = x + 1;
