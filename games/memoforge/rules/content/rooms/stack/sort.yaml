function: void ft_sort_int_tab(int *tab, int size)
call: ft_sort_int_tab(row, count);
cases:
  - given: |
      int row[] = {4, 1, 5, 2, 3};
      int count = 5;
  - given: |
      int row[] = {9, 7, 4, 3, 0, -2};
      int count = 6;
  - given: |
      int row[] = {2, INT_MAX, 2, INT_MIN};
      int count = 4;
  - given: |
      int row[] = {1, 2, 3};
      int count = 3;
  - given: |
      int row[] = {8, 5};
      int count = 0;
palette: [declare, assign, increment, decrement, if, else, while, ft_swap]
medals: { instructions: 9, steps: 193, lockers: 4 }
solutions:
  - |
    int i = 0;
    while (i < size) {
      int j = i + 1;
      while (j < size) {
        if (tab[j] < tab[i]) {
          ft_swap(&tab[i], &tab[j]);
        }
        j++;
      }
      i++;
    }
  - |
    while (size > 1) {
      size--;
      int i = 0;
      while (i < size) {
        if (tab[i] > tab[size]) {
          ft_swap(&tab[i], &tab[size]);
        }
        i++;
      }
    }
wrong:
  - mistake: memory
    bricks: |
      int i = 1;
      while (i < size) {
        if (tab[i - 1] > tab[i]) {
          ft_swap(&tab[i - 1], &tab[i]);
        }
        i++;
      }
  - mistake: out-of-bounds
    bricks: |
      int i = 0;
      while (i < size) {
        if (tab[i] > tab[i + 1]) {
          ft_swap(&tab[i], &tab[i + 1]);
        }
        i++;
      }
  - mistake: step-limit
    bricks: |
      int i = 1;
      while (i < size) {
        if (tab[i - 1] >= tab[i]) {
          ft_swap(&tab[i - 1], &tab[i]);
          i = 0;
        }
        i++;
      }
