function: int *ft_pair(int a, int b)
call: |
  int *result = ft_pair(x, y);
  int second = result[1];
cases:
  - given: int x = 3, y = 8;
  - given: int x = -5, y = 0;
  - given: int x = 1, y = 2;
    call: int *result = ft_pair(x, y);
    failing_malloc: 1
  - given: int x = INT_MAX, y = INT_MIN;
palette: [declare, assign, if, else, return, malloc, free]
medals: { instructions: 5, steps: 18, lockers: 5 }
solutions:
  - |
    int *pair = malloc(2 * sizeof(int));
    if (pair == NULL) {
        return NULL;
    }
    pair[0] = a;
    pair[1] = b;
    return pair;
  - |
    int *pair = malloc(2 * sizeof(int));
    if (pair != NULL) {
        pair[0] = a;
        pair[1] = b;
    }
    return pair;
wrong:
  - mistake: dangling-local
    repair: true
    bricks: |
      int tab[2];
      int *pair = tab;
      pair[0] = a;
      pair[1] = b;
      return pair;
  - mistake: out-of-bounds
    bricks: |
      int *pair = malloc(sizeof(int));
      pair[0] = a;
      pair[1] = b;
      return pair;
  - mistake: null-dereference
    bricks: |
      int *pair = malloc(2 * sizeof(int));
      pair[0] = a;
      pair[1] = b;
      return pair;
demo:
  function: char *initial(void)
  call: |
    char *result = initial();
    char seen = *result;
  bricks: |
    char letter = 'A';
    char *p = &letter;
    return p;
