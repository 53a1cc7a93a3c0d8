function: char *ft_strjoin(char *a, char *b)
call: char *result = ft_strjoin(left, right);
cases:
  - given: |
      char left[] = "sea";
      char right[] = "weed";
  - given: |
      char left[] = "";
      char right[] = "ink";
  - given: |
      char left[] = "coral";
      char right[] = "";
  - given: |
      char left[] = "";
      char right[] = "";
  - given: |
      char left[] = "a";
      char right[] = "b";
    failing_malloc: 1
palette: [declare, assign, if, else, return, malloc, free, ft_strlen, ft_strcpy, ft_strdup]
constraints: { no_loop: true }
medals: { instructions: 10, steps: 47, lockers: 11 }
solutions:
  - |
    int n = ft_strlen(a);
    int m = ft_strlen(b);
    char *both = malloc(n + m + 1);
    if (both == NULL) {
        return NULL;
    }
    ft_strcpy(both, a);
    ft_strcpy(both + n, b);
    return both;
  - |
    int n = ft_strlen(a);
    char *both = malloc(n + ft_strlen(b) + 1);
    if (both != NULL) {
        ft_strcpy(both, a);
        ft_strcpy(both + n, b);
    }
    return both;
  - |
    char *both = malloc(ft_strlen(a) + ft_strlen(b) + 1);
    if (both != NULL) {
        ft_strcpy(both, a);
        ft_strcpy(both + ft_strlen(a), b);
    }
    return both;
wrong:
  - mistake: out-of-bounds
    bricks: |
      char *both = ft_strdup(a);
      if (both == NULL) {
          return NULL;
      }
      ft_strcpy(both + ft_strlen(a), b);
      return both;
  - mistake: memory
    bricks: |
      int n = ft_strlen(a);
      int m = ft_strlen(b);
      char *both = malloc(n + m + 1);
      if (both == NULL) {
          return NULL;
      }
      ft_strcpy(both, a);
      ft_strcpy(both, b);
      return both;
  - mistake: null-dereference
    bricks: |
      int n = ft_strlen(a);
      int m = ft_strlen(b);
      char *both = malloc(n + m + 1);
      ft_strcpy(both, a);
      ft_strcpy(both + n, b);
      return both;
