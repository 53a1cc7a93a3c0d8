cases:
  - given: |
      int boxes = 4, each = 6;
      int lost = 3, total = 0;
  - given: |
      int boxes = 3, each = 5;
      int lost = 0, total = 99;
  - given: |
      int boxes = 0, each = 8;
      int lost = 0, total = 7;
  - given: |
      int boxes = 7, each = 2;
      int lost = 9, total = -1;
palette: [assign]
medals: { instructions: 2, steps: 8, lockers: 0 }
solutions:
  - |
    total = boxes * each - lost;
wrong:
  - mistake: memory-1
    bricks: |
      total = boxes + each - lost;
  - mistake: memory-2
    bricks: |
      total = total + boxes * each - lost;
demo:
  given: int x = 4, y = 0;
  bricks: |
    y = x * 3;
    y = y - 2;
    x = x + 1;
