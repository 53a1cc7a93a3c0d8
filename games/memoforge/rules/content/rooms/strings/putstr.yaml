function: void ft_putstr(char *str)
call: ft_putstr(text);
cases:
  - given: char text[] = "Hello";
  - given: char text[] = "";
  - given: char text[] = "a";
  - given: char text[] = "10 ships";
palette: [declare, assign, increment, if, while, ft_putchar]
medals: { instructions: 3, steps: 46, lockers: 1 }
solutions:
  - |
    int i = 0;
    while (str[i] != '\0') {
      ft_putchar(str[i]);
      i++;
    }
  - |
    while (str[0] != '\0') {
      ft_putchar(str[0]);
      str++;
    }
wrong:
  - mistake: output
    bricks: |
      int i = 0;
      while (str[i] != '\0') {
        i++;
        ft_putchar(str[i]);
      }
  - mistake: out-of-bounds
    bricks: |
      int i = 0;
      while (i < 5) {
        ft_putchar(str[i]);
        i++;
      }
demo:
  given: char word[] = "ok";
  bricks: |
    if (word[1] != '\0') {
      ft_putchar(word[1]);
    }
    if (word[2] == '\0') {
      ft_putchar('.');
    }
