function: int ft_append(int **tab, int n, int x)
call: int result = ft_append(&tab, n, x);
cases:
  - given: |
      int *tab = malloc(3 * sizeof(int));
      tab[0] = 4;
      tab[1] = 1;
      tab[2] = 7;
      int n = 3, x = 9;
  - given: |
      int *tab = NULL;
      int n = 0, x = -3;
  - given: |
      int *tab = malloc(2 * sizeof(int));
      tab[0] = 2;
      tab[1] = 6;
      int n = 2, x = 5;
    failing_malloc: 1
  - given: |
      int *tab = malloc(5 * sizeof(int));
      tab[0] = 8;
      tab[1] = 0;
      tab[2] = -1;
      tab[3] = 3;
      tab[4] = 3;
      int n = 5, x = 0;
palette: [declare, assign, increment, decrement, if, while, for, return, malloc, free]
medals: { instructions: 12, steps: 59, lockers: 10 }
solutions:
  - |
    int *big = malloc((n + 1) * sizeof(int));
    if (big == NULL) {
        return 0;
    }
    for (int i = 0; i < n; i++) {
        big[i] = (*tab)[i];
    }
    big[n] = x;
    free(*tab);
    *tab = big;
    return 1;
  - |
    int *big = malloc((n + 1) * sizeof(int));
    if (big == NULL) {
        return 0;
    }
    big[n] = x;
    while (n--) {
        big[n] = (*tab)[n];
    }
    free(*tab);
    *tab = big;
    return 1;
wrong:
  - mistake: out-of-bounds
    bricks: |
      (*tab)[n] = x;
      return 1;
  - mistake: leak
    bricks: |
      int *big = malloc((n + 1) * sizeof(int));
      if (big == NULL) {
          return 0;
      }
      for (int i = 0; i < n; i++) {
          big[i] = (*tab)[i];
      }
      big[n] = x;
      *tab = big;
      return 1;
  - mistake: use-after-free
    bricks: |
      int *big = malloc((n + 1) * sizeof(int));
      if (big == NULL) {
          return 0;
      }
      free(*tab);
      for (int i = 0; i < n; i++) {
          big[i] = (*tab)[i];
      }
      big[n] = x;
      *tab = big;
      return 1;
demo:
  function: void deliver(char **where)
  given: char *mail = NULL;
  call: deliver(&mail);
  bricks: |
    char *block = malloc(sizeof(char));
    *where = block;
    if (block != NULL) {
        (*where)[0] = 'A';
    }
