function: int ft_list_count_if(t_list *list, int (*test)(int))
call: int result = ft_list_count_if(list, is_negative);
cases:
  - given: t_list *list = new_node(-3, new_node(4, new_node(-1, NULL)));
  - given: t_list *list = new_node(2, new_node(7, new_node(0, new_node(-6, NULL))));
    call: int result = ft_list_count_if(list, is_even);
  - given: t_list *list = NULL;
  - given: t_list *list = new_node(-5, NULL);
    call: int result = ft_list_count_if(list, is_even);
  - given: t_list *list = new_node(8, new_node(0, new_node(-2, new_node(1, NULL))));
palette: [declare, assign, increment, if, while, for, return, ft_list_count_if]
medals: { instructions: 6, steps: 63, lockers: 3 }
solutions:
  - |
    int n = 0;
    while (list != NULL) {
        if (test(list->data)) {
            n++;
        }
        list = list->next;
    }
    return n;
  - |
    int n = 0;
    while (list != NULL) {
        n = n + test(list->data);
        list = list->next;
    }
    return n;
  - |
    if (list == NULL) {
        return 0;
    }
    return test(list->data) + ft_list_count_if(list->next, test);
wrong:
  - mistake: memory
    bricks: |
      int n = 0;
      while (list != NULL) {
          if (list->data < 0) {
              n++;
          }
          list = list->next;
      }
      return n;
  - mistake: step-limit
    bricks: |
      int n = 0;
      while (list != NULL) {
          if (test(list->data)) {
              n++;
              list = list->next;
          }
      }
      return n;
  - mistake: compile
    bricks: |
      int n = 0;
      while (list != NULL) {
          if (test(list)) {
              n++;
          }
          list = list->next;
      }
      return n;
demo:
  function: int ask(int n, int (*test)(int))
  given: int x = 6;
  call: |
    int negative = ask(x, is_negative);
    int even = ask(x, is_even);
  bricks: |
    int answer = test(n);
    return answer;
