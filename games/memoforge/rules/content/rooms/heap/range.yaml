function: int *ft_range(int min, int max)
call: int *result = ft_range(min, max);
cases:
  - given: int min = 3, max = 7;
  - given: int min = -2, max = 4;
  - given: int min = 5, max = 5;
  - given: int min = INT_MAX, max = -2;
  - given: int min = 0, max = 2;
    failing_malloc: 1
palette: [declare, assign, increment, decrement, if, while, for, return, malloc, free]
medals: { instructions: 10, steps: 56, lockers: 9 }
solutions:
  - |
    if (min >= max) {
        return NULL;
    }
    long n = (long)max - min;
    int *tab = malloc(n * sizeof(int));
    if (tab == NULL) {
        return NULL;
    }
    for (long i = 0; i < n; i++) {
        tab[i] = min + i;
    }
    return tab;
  - |
    if (min >= max) {
        return NULL;
    }
    int n = max - min;
    int *tab = malloc(n * sizeof(int));
    while (tab && n > 0) {
        n--;
        tab[n] = min + n;
    }
    return tab;
  - |
    if (min >= max) {
        return NULL;
    }
    max = max - min;
    int *tab = malloc(max * sizeof(int));
    if (tab != NULL) {
        while (max--) {
            tab[max] = min + max;
        }
    }
    return tab;
wrong:
  - mistake: out-of-bounds
    bricks: |
      if (min >= max) {
          return NULL;
      }
      int *tab = malloc(max - min);
      if (tab == NULL) {
          return NULL;
      }
      for (int i = 0; i < max - min; i++) {
          tab[i] = min + i;
      }
      return tab;
  - mistake: memory-3
    bricks: |
      if (min > max) {
          return NULL;
      }
      int *tab = malloc((max - min) * sizeof(int));
      if (tab == NULL) {
          return NULL;
      }
      for (int i = 0; i < max - min; i++) {
          tab[i] = min + i;
      }
      return tab;
  - mistake: signed-overflow
    bricks: |
      int n = max - min;
      if (n <= 0) {
          return NULL;
      }
      int *tab = malloc((max - min) * sizeof(int));
      if (tab == NULL) {
          return NULL;
      }
      for (int i = 0; i < max - min; i++) {
          tab[i] = min + i;
      }
      return tab;
