cases:
  - given: |
      int votes[] = {2, 0, 2, 1, 2};
      int n = 5;
      int *score = NULL;
  - given: |
      int votes[] = {1, 1};
      int n = 2;
      int *score = NULL;
  - given: |
      int votes[] = {0, 2, 0, 0, 1, 1};
      int n = 6;
      int *score = NULL;
  - given: |
      int votes[] = {2};
      int n = 0;
      int *score = NULL;
palette: [declare, assign, increment, decrement, if, while, for, malloc, free]
ignore: [n]
medals: { instructions: 7, steps: 59, lockers: 3 }
solutions:
  - |
    score = malloc(3 * sizeof(int));
    for (int i = 0; i < 3; i++) {
        score[i] = 0;
    }
    for (int i = 0; i < n; i++) {
        score[votes[i]]++;
    }
  - |
    score = malloc(3 * sizeof(int));
    score[0] = 0;
    score[1] = 0;
    score[2] = 0;
    while (n > 0) {
        n--;
        score[votes[n]]++;
    }
wrong:
  - mistake: memory
    repair: true
    bricks: |
      score = malloc(3 * sizeof(int));
      for (int i = 0; i < n; i++) {
          score[votes[i]]++;
      }
  - mistake: out-of-bounds
    bricks: |
      score = malloc(3 * sizeof(int));
      for (int i = 0; i < n; i++) {
          score[i] = 0;
      }
      for (int i = 0; i < n; i++) {
          score[votes[i]]++;
      }
demo:
  given: |
    int *tab = NULL;
    int sum = 0;
  bricks: |
    tab = malloc(2 * sizeof(int));
    tab[0] = 5;
    sum = tab[0] + tab[1];
    if (sum > 9) {
        sum = 9;
    }
