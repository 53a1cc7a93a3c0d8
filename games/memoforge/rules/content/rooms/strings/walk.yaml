function: char *ft_find_char(char *str, char c)
call: char *result = ft_find_char(text, wanted);
cases:
  - given: |
      char text[] = "lagoon";
      char wanted = 'o';
  - given: |
      char text[] = "reef";
      char wanted = 'x';
  - given: |
      char text[] = "";
      char wanted = 'a';
  - given: |
      char text[] = "tide";
      char wanted = 't';
  - given: |
      char text[] = "starfish";
      char wanted = 'h';
palette: [declare, assign, increment, decrement, if, else, while, return]
constraints: { without: ["["] }
medals: { instructions: 5, steps: 54, lockers: 2 }
solutions:
  - |
    while (*str != '\0') {
      if (*str == c) {
        return str;
      }
      str++;
    }
    return NULL;
  - |
    while (*str != c) {
      if (*str == '\0') {
        return NULL;
      }
      str++;
    }
    return str;
wrong:
  - mistake: out-of-bounds
    bricks: |
      while (*str != c) {
        str++;
      }
      return str;
  - mistake: memory
    bricks: |
      while (*str != '\0') {
        if (*str == c) {
          return str;
        } else {
          return NULL;
        }
      }
      return NULL;
  - mistake: constraint
    bricks: |
      int i = 0;
      while (str[i] != '\0') {
        if (str[i] == c) {
          return &str[i];
        }
        i++;
      }
      return NULL;
demo:
  given: char word[] = "boat";
  bricks: |
    char *p = word;
    *p = 'c';
    p++;
    p = p + 2;
    *p = 'l';
