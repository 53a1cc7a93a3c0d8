cases:
  - given: |
      char *past = new_text("do");
      char *now = new_text("re");
      char *soon = new_text("mi");
  - given: |
      char *past = new_text("a");
      char *now = new_text("sol");
      char *soon = new_text("");
  - given: |
      char *past = new_text("fa");
      char *now = new_text("la");
      char *soon = NULL;
palette: [declare, assign, if, malloc, free]
same_blocks: true
medals: { instructions: 4, steps: 12, lockers: 0 }
solutions:
  - |
    free(past);
    past = now;
    now = soon;
    soon = NULL;
wrong:
  - mistake: leak
    bricks: |
      past = now;
      now = soon;
      soon = NULL;
  - mistake: memory
    bricks: |
      free(past);
      past = now;
      now = soon;
      free(soon);
demo:
  given: int *p = NULL;
  bricks: |
    p = malloc(sizeof(int));
    *p = 1;
    p = malloc(sizeof(int));
    *p = 2;
    free(p);
