cases:
  - given: |
      int a = 3, b = 8;
      int *spare = NULL;
  - given: |
      int a = -5, b = 0;
      int *spare = NULL;
  - given: |
      int a = INT_MAX, b = INT_MIN;
      int *spare = NULL;
palette: [assign, malloc, free]
operands: ["NULL"]
constraints: { no_variable: true, without: ["+", "-", "^"] }
medals: { instructions: 5, steps: 15, lockers: 1 }
solutions:
  - |
    spare = malloc(sizeof(int));
    *spare = a;
    a = b;
    b = *spare;
    free(spare);
wrong:
  - mistake: null-dereference
    bricks: |
      *spare = a;
      a = b;
      b = *spare;
  - mistake: memory
    bricks: |
      spare = &a;
      a = b;
      b = *spare;
  - mistake: leak
    bricks: |
      spare = malloc(sizeof(int));
      *spare = a;
      a = b;
      b = *spare;
      spare = NULL;
