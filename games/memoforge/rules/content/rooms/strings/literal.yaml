cases:
  - given: |
      char *sign = "port";
      char copy[] = "####";
  - given: |
      char *sign = "Dock 9";
      char copy[] = "########";
  - given: |
      char *sign = "";
      char copy[] = "#";
palette: [declare, assign, increment, if, while, ft_strlen, ft_strcpy, ft_strupcase]
medals: { instructions: 2, steps: 6, lockers: 0 }
solutions:
  - |
    ft_strcpy(copy, sign);
    ft_strupcase(copy);
wrong:
  - mistake: write-to-constant
    repair: true
    bricks: |
      ft_strupcase(sign);
      ft_strcpy(copy, sign);
  - mistake: memory
    bricks: |
      ft_strupcase(copy);
      ft_strcpy(copy, sign);
  - mistake: compile
    bricks: |
      copy = sign;
      ft_strupcase(copy);
demo:
  given: |
    char word[] = "sand";
    char *p = "rock";
  bricks: |
    word[0] = p[3];
    p[0] = 's';
