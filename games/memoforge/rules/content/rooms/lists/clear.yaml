function: void ft_list_clear(t_list *list)
call: ft_list_clear(list);
cases:
  - given: t_list *list = new_node(4, new_node(7, new_node(2, NULL)));
  - given: t_list *list = NULL;
  - given: t_list *list = new_node(9, NULL);
  - given: t_list *list = new_node(5, new_node(0, new_node(5, new_node(-1, NULL))));
palette: [declare, assign, if, while, for, return, free, ft_list_clear]
medals: { instructions: 3, steps: 28, lockers: 2 }
solutions:
  - |
    while (list != NULL) {
        t_list *next = list->next;
        free(list);
        list = next;
    }
  - |
    if (list != NULL) {
        ft_list_clear(list->next);
        free(list);
    }
wrong:
  - mistake: use-after-free
    repair: true
    bricks: |
      while (list != NULL) {
          free(list);
          list = list->next;
      }
  - mistake: leak
    bricks: |
      free(list);
  - mistake: null-dereference
    bricks: |
      while (list->next != NULL) {
          t_list *next = list->next;
          free(list);
          list = next;
      }
      free(list);
