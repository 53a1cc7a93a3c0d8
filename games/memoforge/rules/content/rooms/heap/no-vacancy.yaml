cases:
  - given: |
      int n = 7, ok = -1;
      int *p = NULL;
  - given: |
      int n = 7, ok = -1;
      int *p = NULL;
    failing_malloc: 1
  - given: |
      int n = 0, ok = 0;
      int *p = NULL;
  - given: |
      int n = -3, ok = 1;
      int *p = NULL;
    failing_malloc: 1
palette: [declare, assign, if, else, malloc, free]
medals: { instructions: 4, steps: 14, lockers: 1 }
solutions:
  - |
    p = malloc(sizeof(int));
    if (p == NULL) {
        ok = 0;
    } else {
        *p = n;
        ok = 1;
    }
  - |
    p = malloc(sizeof(int));
    ok = p != NULL;
    if (ok) {
        *p = n;
    }
wrong:
  - mistake: null-dereference
    bricks: |
      p = malloc(sizeof(int));
      *p = n;
      ok = p != NULL;
  - mistake: memory
    bricks: |
      p = malloc(sizeof(int));
      if (p != NULL) {
          *p = n;
          ok = 1;
      }
demo:
  given: char *huge = NULL;
  bricks: |
    huge = malloc(1000000);
    *huge = 'A';
