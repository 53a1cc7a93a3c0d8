cases:
  - given: |
      char text[] = "octopus";
      int n = 4;
  - given: |
      char text[] = "wave";
      int n = 0;
  - given: |
      char text[] = "ink";
      int n = 2;
  - given: |
      char text[] = "harbour";
      int n = 1;
palette: [declare, assign, increment]
operands: ["'0'"]
ignore: [n]
medals: { instructions: 3, steps: 12, lockers: 0 }
solutions:
  - |
    text[n] = '!';
    text[n + 1] = '\0';
  - |
    text[n] = '!';
    n++;
    text[n] = '\0';
wrong:
  - mistake: memory-1
    bricks: |
      text[n] = '!';
      text[n + 1] = '0';
  - mistake: memory-2
    bricks: |
      text[4] = '!';
      text[n + 1] = '\0';
  - mistake: compile
    bricks: |
      text[n] = "!";
demo:
  given: char word[] = "team";
  bricks: |
    word[0] = 's';
    word[3] = '\0';
