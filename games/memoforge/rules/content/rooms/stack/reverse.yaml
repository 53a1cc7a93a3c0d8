function: void ft_rev_int_tab(int *tab, int size)
call: ft_rev_int_tab(row, count);
cases:
  - given: |
      int row[] = {1, 2, 3, 4, 5};
      int count = 5;
  - given: |
      int row[] = {8, -3, 0, 6, 2, 9};
      int count = 6;
  - given: |
      int row[] = {7};
      int count = 1;
  - given: |
      int row[] = {5};
      int count = 0;
  - given: |
      int row[] = {INT_MAX, 1};
      int count = 2;
palette: [declare, assign, increment, decrement, if, while, ft_swap]
medals: { instructions: 7, steps: 51, lockers: 4 }
solutions:
  - |
    int i = 0;
    int j = size - 1;
    while (i < j) {
      ft_swap(&tab[i], &tab[j]);
      i++;
      j--;
    }
  - |
    int i = 0;
    while (i < size) {
      size--;
      ft_swap(&tab[i], &tab[size]);
      i++;
    }
  - |
    int i = 0;
    size--;
    while (i < size) {
      ft_swap(&tab[i], &tab[size]);
      i++;
      size--;
    }
wrong:
  - mistake: memory
    bricks: |
      int i = 0;
      while (i < size) {
        ft_swap(&tab[i], &tab[size - 1 - i]);
        i++;
      }
  - mistake: out-of-bounds
    bricks: |
      int i = 0;
      int j = size;
      while (i < j) {
        ft_swap(&tab[i], &tab[j]);
        i++;
        j--;
      }
  - mistake: compile
    bricks: |
      ft_swap(tab[0], tab[size - 1]);
demo:
  given: |
    int row[] = {4, 7, 9};
    int x = 0;
  bricks: |
    ft_swap(&row[0], &row[1]);
    ft_swap(&x, &row[2]);
