function: int ft_sum_tab(int *tab, int size)
call: int result = ft_sum_tab(row, count);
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
      int row[] = {8, 0, -3, 6, 20, 1};
      int count = 6;
palette: [declare, assign, increment, decrement, if, while, return]
medals: { instructions: 5, steps: 45, lockers: 3 }
solutions:
  - |
    int sum = 0;
    int i = 0;
    while (i < size) {
      sum = sum + tab[i];
      i++;
    }
    return sum;
  - |
    int sum = 0;
    while (size > 0) {
      size--;
      sum = sum + tab[size];
    }
    return sum;
wrong:
  - mistake: uninitialised-read
    bricks: |
      int sum = 0;
      int i;
      while (i < size) {
        sum = sum + tab[i];
        i++;
      }
      return sum;
  - mistake: step-limit
    bricks: |
      int sum = 0;
      int i = 0;
      while (i < size) {
        sum = sum + tab[i];
      }
      return sum;
  - mistake: memory
    bricks: |
      int sum = 0;
      int i = 0;
      while (i < size) {
        sum = sum + tab[i];
        return sum;
      }
      return 0;
demo:
  function: int ft_ends(int *tab, int size)
  given: int row[] = {4, 7, 9};
  call: int result = ft_ends(row, 3);
  bricks: |
    int gap = tab[size - 1] - tab[0];
    return gap;
    tab[0] = 0;
