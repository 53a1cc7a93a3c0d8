function: char *ft_strupcase(char *str)
call: char *result = ft_strupcase(text);
cases:
  - given: char text[] = "Ahoy 42!";
  - given: char text[] = "";
  - given: char text[] = "`az{";
  - given: char text[] = "@AZ[~m";
palette: [declare, assign, increment, decrement, if, else, while, return, ft_strlen]
medals: { instructions: 7, steps: 80, lockers: 2 }
solutions:
  - |
    int i = 0;
    while (str[i] != '\0') {
      if (str[i] >= 'a' && str[i] <= 'z') {
        str[i] = str[i] - 'a' + 'A';
      }
      i++;
    }
    return str;
  - |
    int i = 0;
    while (str[i] != '\0') {
      if (str[i] >= 'a' && str[i] <= 'z') {
        str[i] = str[i] - 32;
      }
      i++;
    }
    return str;
wrong:
  - mistake: memory
    bricks: |
      int i = 0;
      while (str[i] != '\0') {
        str[i] = str[i] - 32;
        i++;
      }
      return str;
  - mistake: memory-3
    bricks: |
      int i = 0;
      while (str[i] != '\0') {
        if (str[i] >= 'a') {
          str[i] = str[i] - 32;
        }
        i++;
      }
      return str;
  - mistake: step-limit
    bricks: |
      int i = 0;
      while (str[i] != '\0') {
        if (str[i] >= 'a' && str[i] <= 'z') {
          str[i] = str[i] - 32;
          i++;
        }
      }
      return str;
demo:
  given: |
    char c = '7';
    int n = 0;
  bricks: |
    if (c >= '0' && c <= '9') {
      n = c - '0';
      c = c + 1;
    }
