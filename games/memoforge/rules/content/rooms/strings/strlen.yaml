function: int ft_strlen(char *str)
call: int result = ft_strlen(text);
cases:
  - given: char text[] = "octet";
  - given: char text[] = "";
  - given: char text[] = "a";
  - given: char text[] = "20 boats";
  - given: char text[] = "sea\0weed";
palette: [declare, assign, increment, decrement, if, while, return]
medals: { instructions: 4, steps: 49, lockers: 2 }
solutions:
  - |
    int i = 0;
    while (str[i] != '\0') {
      i++;
    }
    return i;
wrong:
  - mistake: memory
    bricks: |
      int i = 0;
      while (str[i] != '\0') {
        i++;
      }
      return i + 1;
  - mistake: out-of-bounds
    bricks: |
      int i = 1;
      while (str[i] != '\0') {
        i++;
      }
      return i;
