cases:
  - given: |
      int *p = new_int(4);
      int *q = new_int(9);
      int total = 0;
  - given: |
      int *p = new_int(-6);
      int *q = new_int(2);
      int total = 0;
  - given: |
      int *p = new_int(0);
      int *q = new_int(0);
      int total = 5;
palette: [declare, assign, malloc, free]
operands: ["NULL"]
medals: { instructions: 3, steps: 9, lockers: 0 }
solutions:
  - |
    total = *p + *q;
    free(p);
    free(q);
wrong:
  - mistake: use-after-free
    bricks: |
      free(p);
      free(q);
      total = *p + *q;
  - mistake: leak
    bricks: |
      total = *p + *q;
      p = NULL;
      q = NULL;
  - mistake: memory
    bricks: |
      total = *p + *q;
      free(p);
demo:
  given: char *letter = NULL;
  bricks: |
    letter = malloc(sizeof(char));
    *letter = 'A';
    free(letter);
    letter = NULL;
