function: void ft_free_words(char **words)
call: ft_free_words(words);
cases:
  - given: |
      char **words = malloc(3 * sizeof(char *));
      words[0] = new_text("sea");
      words[1] = new_text("ink");
      words[2] = NULL;
  - given: |
      char **words = malloc(4 * sizeof(char *));
      words[0] = new_text("a");
      words[1] = new_text("");
      words[2] = new_text("bc");
      words[3] = NULL;
  - given: |
      char **words = malloc(1 * sizeof(char *));
      words[0] = NULL;
  - given: char **words = NULL;
palette: [declare, assign, increment, if, while, for, return, free]
medals: { instructions: 6, steps: 28, lockers: 2 }
solutions:
  - |
    if (words == NULL) {
        return;
    }
    for (int i = 0; words[i] != NULL; i++) {
        free(words[i]);
    }
    free(words);
  - |
    if (words != NULL) {
        for (int i = 0; words[i] != NULL; i++) {
            free(words[i]);
        }
        free(words);
    }
wrong:
  - mistake: leak
    bricks: |
      free(words);
  - mistake: use-after-free
    bricks: |
      if (words == NULL) {
          return;
      }
      free(words);
      for (int i = 0; words[i] != NULL; i++) {
          free(words[i]);
      }
  - mistake: null-dereference
    bricks: |
      for (int i = 0; words[i] != NULL; i++) {
          free(words[i]);
      }
      free(words);
demo:
  given: |
    char **crew = NULL;
    char letter = '?';
  bricks: |
    crew = malloc(3 * sizeof(char *));
    crew[0] = ft_strdup("Ada");
    crew[1] = ft_strdup("Bob");
    crew[2] = NULL;
    letter = crew[1][0];
