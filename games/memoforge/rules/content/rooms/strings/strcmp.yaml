function: int ft_strcmp(char *s1, char *s2)
call: int result = ft_strcmp(a, b);
cases:
  - given: |
      char a[] = "coral";
      char b[] = "cod";
  - given: |
      char a[] = "eel";
      char b[] = "eel";
  - given: |
      char a[] = "sea";
      char b[] = "seal";
  - given: |
      char a[] = "ax";
      char b[] = "ba";
  - given: |
      char a[] = "fin";
      char b[] = "";
palette: [declare, assign, increment, if, else, while, for, return]
medals: { instructions: 6, steps: 45, lockers: 2 }
solutions:
  - |
    int i = 0;
    while (s1[i] != '\0' && s1[i] == s2[i]) {
      i++;
    }
    return (unsigned char)s1[i] - (unsigned char)s2[i];
  - |
    while (*s1 == *s2 && *s1 != '\0') {
      s1++;
      s2++;
    }
    return *s1 - *s2;
  - |
    int i = 0;
    while (s1[i] == s2[i] && s1[i] != '\0') {
      i++;
    }
    return s1[i] - s2[i];
wrong:
  - mistake: out-of-bounds
    bricks: |
      int i = 0;
      while (s1[i] == s2[i]) {
        i++;
      }
      return s1[i] - s2[i];
  - mistake: memory
    bricks: |
      return *s1 - *s2;
  - mistake: memory-3
    bricks: |
      for (int i = 0; s1[i] != '\0'; i++) {
        if (s1[i] != s2[i]) {
          return s1[i] - s2[i];
        }
      }
      return 0;
demo:
  given: |
    char a[] = "ray", b[] = "ray";
    char *p = a, *q = b;
  bricks: |
    int same = p == q;
    int gap = *p - *q;
