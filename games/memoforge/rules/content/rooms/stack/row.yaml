function: void ft_double_tab(int *tab, int size)
call: ft_double_tab(row, count);
cases:
  - given: |
      int row[] = {3, 1, 4, 2};
      int count = 4;
  - given: |
      int row[] = {-7};
      int count = 1;
  - given: |
      int row[] = {5};
      int count = 0;
  - given: |
      int row[] = {1, 2, 3, 4, 5, 6};
      int count = 6;
palette: [declare, assign, increment, decrement, if, while]
medals: { instructions: 3, steps: 37, lockers: 2 }
solutions:
  - |
    int i = 0;
    while (i < size) {
      tab[i] = tab[i] * 2;
      i++;
    }
  - |
    while (size > 0) {
      size--;
      tab[size] = tab[size] * 2;
    }
  - |
    int i = size - 1;
    while (i >= 0) {
      tab[i] = tab[i] + tab[i];
      i--;
    }
wrong:
  - mistake: out-of-bounds
    repair: true
    bricks: |
      int i = 0;
      while (i <= size) {
        tab[i] = tab[i] * 2;
        i++;
      }
  - mistake: memory
    bricks: |
      int i = 1;
      while (i < size) {
        tab[i] = tab[i] * 2;
        i++;
      }
demo:
  given: int row[] = {9, 9, 9};
  bricks: |
    int i = 0;
    while (i < 2) {
      row[i] = i;
      i++;
    }
    row[2] = 5;
