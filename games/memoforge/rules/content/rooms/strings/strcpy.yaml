function: char *ft_strcpy(char *dest, char *src)
call: char *result = ft_strcpy(copy, text);
cases:
  - given: |
      char text[] = "ink";
      char copy[] = "#####";
  - given: |
      char text[] = "";
      char copy[] = "##";
  - given: |
      char text[] = "a";
      char copy[] = "#";
  - given: |
      char text[] = "big wave";
      char copy[] = "########";
palette: [declare, assign, increment, decrement, if, while, return, ft_strlen]
medals: { instructions: 5, steps: 52, lockers: 3 }
solutions:
  - |
    int i = 0;
    while (src[i] != '\0') {
      dest[i] = src[i];
      i++;
    }
    dest[i] = '\0';
    return dest;
  - |
    int i = ft_strlen(src);
    while (i >= 0) {
      dest[i] = src[i];
      i--;
    }
    return dest;
wrong:
  - mistake: memory
    bricks: |
      int i = 0;
      while (src[i] != '\0') {
        dest[i] = src[i];
        i++;
      }
      return dest;
  - mistake: out-of-bounds
    bricks: |
      int i = 0;
      while (dest[i] != '\0') {
        dest[i] = src[i];
        i++;
      }
      return dest;
demo:
  given: char word[] = "fish";
  bricks: |
    char *p = word;
    p[0] = 'd';
