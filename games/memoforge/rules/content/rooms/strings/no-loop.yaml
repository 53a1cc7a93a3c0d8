function: int ft_count_char(char *str, char c)
call: int result = ft_count_char(text, wanted);
cases:
  - given: |
      char text[] = "banana";
      char wanted = 'a';
  - given: |
      char text[] = "";
      char wanted = 'a';
  - given: |
      char text[] = "reef";
      char wanted = 'x';
  - given: |
      char text[] = "sea bass";
      char wanted = 's';
  - given: |
      char text[] = "oo";
      char wanted = 'o';
palette: [declare, assign, increment, if, else, return, ft_count_char]
constraints: { no_loop: true }
medals: { instructions: 7, steps: 118, lockers: 18 }
solutions:
  - |
    if (*str == '\0') {
      return 0;
    }
    int n = ft_count_char(str + 1, c);
    if (*str == c) {
      n++;
    }
    return n;
  - |
    if (*str == '\0') {
      return 0;
    }
    return ft_count_char(str + 1, c) + (*str == c);
  - |
    if (*str == '\0') {
      return 0;
    }
    if (*str == c) {
      return ft_count_char(str + 1, c) + 1;
    }
    return ft_count_char(str + 1, c);
wrong:
  - mistake: memory
    bricks: |
      int n = 0;
      if (*str != '\0') {
        if (*str == c) {
          n++;
        }
        ft_count_char(str + 1, c);
      }
      return n;
  - mistake: stack-overflow
    bricks: |
      if (*str == '\0') {
        return 0;
      }
      return ft_count_char(str, c) + (*str == c);
demo:
  function: int ft_factorial(int n)
  given: int x = 3;
  call: int result = ft_factorial(x);
  bricks: |
    if (n <= 1) {
      return 1;
    }
    int rest = ft_factorial(n - 1);
    return n * rest;
