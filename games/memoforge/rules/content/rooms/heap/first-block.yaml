cases:
  - given: |
      int n = 7;
      int *p = NULL;
      int *q = NULL;
  - given: |
      int n = -1;
      int *p = NULL;
      int *q = NULL;
  - given: |
      int n = 1000;
      int *p = NULL;
      int *q = NULL;
palette: [declare, assign, increment, malloc]
operands: ["sizeof(char)"]
medals: { instructions: 4, steps: 12, lockers: 2 }
solutions:
  - |
    p = malloc(sizeof(int));
    *p = n;
    q = malloc(sizeof(int));
    *q = n + 1;
wrong:
  - mistake: null-dereference
    bricks: |
      *p = n;
      *q = n + 1;
  - mistake: out-of-bounds
    bricks: |
      p = malloc(sizeof(char));
      *p = n;
      q = malloc(sizeof(char));
      *q = n + 1;
  - mistake: memory
    bricks: |
      p = malloc(sizeof(int));
      *p = n;
      q = p;
      *q = n + 1;
demo:
  given: char *letter = NULL;
  bricks: |
    letter = malloc(sizeof(char));
    *letter = 'A';
