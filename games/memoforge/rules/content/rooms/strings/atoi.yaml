function: int ft_atoi(char *str)
call: int result = ft_atoi(text);
cases:
  - given: char text[] = " -109-3";
  - given: char text[] = "\t\n\r-+-7:";
  - given: char text[] = "- 5";
  - given: char text[] = "\b5";
  - given: char text[] = "";
palette: [declare, assign, increment, if, else, while, for, return]
medals: { instructions: 19, steps: 109, lockers: 3 }
solutions:
  - |
    while (*str == ' ' || (*str >= 9 && *str <= 13)) {
      str++;
    }
    int sign = 1;
    while (*str == '+' || *str == '-') {
      if (*str == '-') {
        sign = -sign;
      }
      str++;
    }
    int n = 0;
    while (*str >= '0' && *str <= '9') {
      n = n * 10 + sign * (*str - '0');
      str++;
    }
    return n;
  - |
    while (*str == ' ' || (*str >= 9 && *str <= 13)) {
      str++;
    }
    int sign = -1;
    while (*str == '+' || *str == '-') {
      if (*str == '-') {
        sign = -sign;
      }
      str++;
    }
    int n = 0;
    while (*str >= '0' && *str <= '9') {
      n = n * 10;
      n = n + ('0' - *str);
      str++;
    }
    return n * sign;
wrong:
  - mistake: memory
    bricks: |
      while (*str == ' ' || (*str >= 9 && *str <= 13)) {
        str++;
      }
      int sign = 1;
      while (*str == '+' || *str == '-') {
        if (*str == '-') {
          sign = -sign;
        }
        str++;
      }
      int n = 0;
      while (*str >= '0' && *str <= '9') {
        n = n + *str - '0';
        str++;
      }
      return n * sign;
  - mistake: memory-2
    bricks: |
      while (*str == ' ' || (*str >= 9 && *str <= 13)) {
        str++;
      }
      int sign = 1;
      if (*str == '-') {
        sign = -1;
        str++;
      }
      int n = 0;
      while (*str >= '0' && *str <= '9') {
        n = n * 10 + sign * (*str - '0');
        str++;
      }
      return n;
