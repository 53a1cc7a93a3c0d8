function: char *ft_strndup(char *src, int n)
call: char *result = ft_strndup(text, n);
cases:
  - given: |
      char text[] = "octopus";
      int n = 4;
  - given: |
      char text[] = "ink";
      int n = 7;
  - given: |
      char text[] = "sea";
      int n = 0;
  - given: |
      char text[] = "reef";
      int n = 4;
  - given: |
      char text[] = "kelp";
      int n = 2;
    failing_malloc: 1
palette: [declare, assign, increment, decrement, if, while, for, return, malloc, ft_strlen]
medals: { instructions: 11, steps: 76, lockers: 8 }
solutions:
  - |
    int len = 0;
    while (len < n && src[len] != '\0') {
        len++;
    }
    char *copy = malloc(len + 1);
    if (copy == NULL) {
        return NULL;
    }
    for (int i = 0; i < len; i++) {
        copy[i] = src[i];
    }
    copy[len] = '\0';
    return copy;
  - |
    if (ft_strlen(src) < n) {
        n = ft_strlen(src);
    }
    char *copy = malloc(n + 1);
    if (copy != NULL) {
        copy[n] = '\0';
        while (n--) {
            copy[n] = src[n];
        }
    }
    return copy;
  - |
    int len = ft_strlen(src);
    if (len > n) {
        len = n;
    }
    char *copy = malloc(len + 1);
    if (copy != NULL) {
        copy[len] = '\0';
        while (len--) {
            copy[len] = src[len];
        }
    }
    return copy;
wrong:
  - mistake: memory
    bricks: |
      int len = 0;
      while (len < n && src[len] != '\0') {
          len++;
      }
      char *copy = malloc(len + 1);
      if (copy == NULL) {
          return NULL;
      }
      for (int i = 0; i < len; i++) {
          copy[i] = src[i];
      }
      return copy;
  - mistake: out-of-bounds
    bricks: |
      int len = n;
      char *copy = malloc(len + 1);
      if (copy == NULL) {
          return NULL;
      }
      for (int i = 0; i < len; i++) {
          copy[i] = src[i];
      }
      copy[len] = '\0';
      return copy;
  - mistake: null-dereference
    bricks: |
      int len = 0;
      while (len < n && src[len] != '\0') {
          len++;
      }
      char *copy = malloc(len + 1);
      for (int i = 0; i < len; i++) {
          copy[i] = src[i];
      }
      copy[len] = '\0';
      return copy;
