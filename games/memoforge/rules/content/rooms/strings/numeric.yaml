function: int ft_str_is_numeric(char *str)
call: int result = ft_str_is_numeric(text);
cases:
  - given: char text[] = "4x2";
  - given: char text[] = "1905";
  - given: char text[] = "";
  - given: char text[] = "12:";
  - given: char text[] = "/7";
palette: [declare, assign, increment, if, else, while, return]
medals: { instructions: 5, steps: 38, lockers: 1 }
solutions:
  - |
    int i = 0;
    while (str[i] != '\0') {
      if (str[i] < '0' || str[i] > '9') {
        return 0;
      }
      i++;
    }
    return 1;
  - |
    int i = 0;
    while (str[i] != '\0') {
      if (!(str[i] >= '0' && str[i] <= '9')) {
        return 0;
      }
      i++;
    }
    return 1;
  - |
    while (*str >= '0' && *str <= '9') {
      str++;
    }
    return !*str;
wrong:
  - mistake: memory-1
    repair: true
    bricks: |
      int i = 0;
      while (str[i] != '\0') {
        if (str[i] < '0' && str[i] > '9') {
          return 0;
        }
        i++;
      }
      return 1;
  - mistake: memory
    bricks: |
      int i = 0;
      while (str[i] != '\0') {
        if (str[i] <= '0' || str[i] >= '9') {
          return 0;
        }
        i++;
      }
      return 1;
demo:
  given: |
    char c = '-';
    int sign = 0, other = 9;
  bricks: |
    if (c == '+' || c == '-') {
      sign = 1;
    }
    other = !sign;
