cases:
  - given: |
      int *a = new_int(3);
      int *b = new_int(8);
      int max = 0;
  - given: |
      int *a = new_int(5);
      int *b = a;
      int max = 0;
  - given: |
      int *a = new_int(6);
      int *b = new_int(6);
      int max = 0;
  - given: |
      int *a = new_int(-2);
      int *b = new_int(-7);
      int max = 0;
  - given: |
      int *a = new_int(-4);
      int *b = a;
      int max = 0;
palette: [declare, assign, if, else, free]
operands: ["NULL"]
medals: { instructions: 6, steps: 22, lockers: 0 }
solutions:
  - |
    max = *a;
    if (*b > max) {
        max = *b;
    }
    if (a != b) {
        free(b);
    }
    free(a);
  - |
    max = *a;
    if (a != b) {
        if (*b > max) {
            max = *b;
        }
        free(b);
    }
    free(a);
wrong:
  - mistake: double-free
    repair: true
    bricks: |
      max = *a;
      if (*b > max) {
          max = *b;
      }
      free(a);
      free(b);
  - mistake: use-after-free
    bricks: |
      max = *a;
      if (*b > max) {
          max = *b;
      }
      free(a);
      if (*b != *a) {
          free(b);
      }
  - mistake: memory
    bricks: |
      max = *a;
      if (*b > max) {
          max = *b;
      }
      if (*a != *b) {
          free(b);
      }
      free(a);
demo:
  given: |
    int *p = new_int(4);
    int seen = 0;
  bricks: |
    int *copy = p;
    free(p);
    p = NULL;
    seen = *copy;
