function: char *ft_strdup(char *src)
call: char *result = ft_strdup(text);
cases:
  - given: char text[] = "Octet";
  - given: char text[] = "";
  - given: char text[] = "ink";
    failing_malloc: 1
  - given: char text[] = "a b c 42";
palette: [declare, assign, increment, if, while, for, return, malloc, ft_strlen, ft_strcpy]
medals: { instructions: 6, steps: 23, lockers: 11 }
solutions:
  - |
    int len = ft_strlen(src);
    char *copy = malloc(len + 1);
    if (copy == NULL) {
        return NULL;
    }
    ft_strcpy(copy, src);
    return copy;
  - |
    char *copy = malloc(ft_strlen(src) + 1);
    if (copy != NULL) {
        ft_strcpy(copy, src);
    }
    return copy;
wrong:
  - mistake: out-of-bounds
    bricks: |
      char *copy = malloc(ft_strlen(src));
      if (copy == NULL) {
          return NULL;
      }
      ft_strcpy(copy, src);
      return copy;
  - mistake: memory
    bricks: |
      char *copy = src;
      return copy;
  - mistake: null-dereference
    bricks: |
      char *copy = malloc(ft_strlen(src) + 1);
      ft_strcpy(copy, src);
      return copy;
