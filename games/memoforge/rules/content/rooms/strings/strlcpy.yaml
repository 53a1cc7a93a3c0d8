function: unsigned int ft_strlcpy(char *dest, char *src, unsigned int size)
call: unsigned int result = ft_strlcpy(copy, text, room);
cases:
  - given: |
      char text[] = "octopus";
      char copy[] = "#####";
      unsigned int room = 4;
  - given: |
      char text[] = "ink";
      char copy[] = "######";
      unsigned int room = 7;
  - given: |
      char text[] = "reef";
      char copy[] = "###";
      unsigned int room = 4;
  - given: |
      char text[] = "sea";
      char copy[] = "##";
      unsigned int room = 0;
  - given: |
      char text[] = "a";
      char copy[] = "##";
      unsigned int room = 1;
palette: [declare, assign, increment, decrement, if, else, while, return, ft_strlen, ft_strcpy]
medals: { instructions: 10, steps: 47, lockers: 4 }
solutions:
  - |
    unsigned int i = 0;
    while (i + 1 < size && src[i] != '\0') {
      dest[i] = src[i];
      i++;
    }
    if (size > 0) {
      dest[i] = '\0';
    }
    return ft_strlen(src);
  - |
    if (size > 0) {
      size--;
      unsigned int i = 0;
      while (i < size && src[i] != '\0') {
        dest[i] = src[i];
        i++;
      }
      dest[i] = '\0';
    }
    return ft_strlen(src);
  - |
    unsigned int n = ft_strlen(src);
    if (n < size) {
      ft_strcpy(dest, src);
      return n;
    }
    if (size > 0) {
      size--;
      dest[size] = '\0';
      while (size > 0) {
        size--;
        dest[size] = src[size];
      }
    }
    return n;
wrong:
  - mistake: memory
    bricks: |
      unsigned int i = 0;
      while (i + 1 < size && src[i] != '\0') {
        dest[i] = src[i];
        i++;
      }
      if (size > 0) {
        dest[i] = '\0';
      }
      return i;
  - mistake: memory-4
    bricks: |
      unsigned int i = 0;
      while (i + 1 < size && src[i] != '\0') {
        dest[i] = src[i];
        i++;
      }
      dest[i] = '\0';
      return ft_strlen(src);
  - mistake: out-of-bounds
    bricks: |
      unsigned int i = 0;
      while (i < size - 1 && src[i] != '\0') {
        dest[i] = src[i];
        i++;
      }
      dest[i] = '\0';
      return ft_strlen(src);
demo:
  given: unsigned int n = 1;
  bricks: |
    n = n - 1;
    n = n - 1;
    n = n + 1;
