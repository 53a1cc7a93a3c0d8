function: char **ft_split(char *s, char sep)
call: char **result = ft_split(text, sep);
cases:
  - given: |
      char text[] = "to be ok";
      char sep = ' ';
  - given: |
      char text[] = ",a,,bc,";
      char sep = ',';
  - given: |
      char text[] = "";
      char sep = ' ';
  - given: |
      char text[] = "a-b";
      char sep = '-';
    failing_malloc: 1
  - given: |
      char text[] = "a-b-c";
      char sep = '-';
    failing_malloc: 3
palette: [declare, assign, increment, if, else, while, return, malloc, ft_strndup, ft_free_words]
medals: { instructions: 24, steps: 228, lockers: 19 }
solutions:
  - |
    int k = 0;
    int i = 0;
    while (s[i] != '\0') {
        if (s[i] != sep && (i == 0 || s[i - 1] == sep)) {
            k++;
        }
        i++;
    }
    char **words = malloc((k + 1) * sizeof(char *));
    if (words == NULL) {
        return NULL;
    }
    k = 0;
    while (*s != '\0') {
        if (*s == sep) {
            s++;
        } else {
            int n = 0;
            while (s[n] != '\0' && s[n] != sep) {
                n++;
            }
            words[k] = ft_strndup(s, n);
            if (words[k] == NULL) {
                ft_free_words(words);
                return NULL;
            }
            k++;
            s = s + n;
        }
    }
    words[k] = NULL;
    return words;
  - |
    int k = 0;
    while (s[k]) {
        k++;
    }
    char **words = malloc((k + 1) * sizeof(char *));
    if (words == NULL) {
        return NULL;
    }
    k = 0;
    while (*s) {
        int n = 0;
        while (s[n] && s[n] != sep) {
            n++;
        }
        if (n == 0) {
            s++;
        } else {
            words[k] = ft_strndup(s, n);
            if (!words[k++]) {
                ft_free_words(words);
                return NULL;
            }
            s = s + n;
        }
    }
    words[k] = NULL;
    return words;
wrong:
  - mistake: out-of-bounds
    bricks: |
      int k = 0;
      int i = 0;
      while (s[i] != '\0') {
          if (s[i] != sep && (i == 0 || s[i - 1] == sep)) {
              k++;
          }
          i++;
      }
      char **words = malloc(k * sizeof(char *));
      if (words == NULL) {
          return NULL;
      }
      k = 0;
      while (*s != '\0') {
          if (*s == sep) {
              s++;
          } else {
              int n = 0;
              while (s[n] != '\0' && s[n] != sep) {
                  n++;
              }
              words[k] = ft_strndup(s, n);
              if (words[k] == NULL) {
                  ft_free_words(words);
                  return NULL;
              }
              k++;
              s = s + n;
          }
      }
      words[k] = NULL;
      return words;
  - mistake: memory
    bricks: |
      int k = 0;
      int i = 0;
      while (s[i] != '\0') {
          if (s[i] != sep && (i == 0 || s[i - 1] == sep)) {
              k++;
          }
          i++;
      }
      char **words = malloc((k + 1) * sizeof(char *));
      if (words == NULL) {
          return NULL;
      }
      k = 0;
      while (*s != '\0') {
          if (*s == sep) {
              s++;
          } else {
              int n = 0;
              while (s[n] != '\0' && s[n] != sep) {
                  n++;
              }
              words[k] = ft_strndup(s, n);
              if (words[k] == NULL) {
                  ft_free_words(words);
                  return NULL;
              }
              k++;
              s = s + n;
          }
      }
      return words;
  - mistake: leak
    bricks: |
      int k = 0;
      int i = 0;
      while (s[i] != '\0') {
          if (s[i] != sep && (i == 0 || s[i - 1] == sep)) {
              k++;
          }
          i++;
      }
      char **words = malloc((k + 1) * sizeof(char *));
      if (words == NULL) {
          return NULL;
      }
      k = 0;
      while (*s != '\0') {
          if (*s == sep) {
              s++;
          } else {
              int n = 0;
              while (s[n] != '\0' && s[n] != sep) {
                  n++;
              }
              words[k] = ft_strndup(s, n);
              if (words[k] == NULL) {
                  return NULL;
              }
              k++;
              s = s + n;
          }
      }
      words[k] = NULL;
      return words;
