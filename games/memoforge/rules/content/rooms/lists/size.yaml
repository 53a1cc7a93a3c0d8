function: int ft_list_size(t_list *list)
call: int result = ft_list_size(list);
cases:
  - given: t_list *list = new_node(4, new_node(7, new_node(2, NULL)));
  - given: t_list *list = NULL;
  - given: t_list *list = new_node(9, NULL);
  - given: t_list *list = new_node(5, new_node(0, new_node(5, new_node(-1, NULL))));
palette: [declare, assign, increment, if, while, for, return, ft_list_size]
medals: { instructions: 5, steps: 36, lockers: 2 }
solutions:
  - |
    int n = 0;
    while (list != NULL) {
        n++;
        list = list->next;
    }
    return n;
  - |
    if (list == NULL) {
        return 0;
    }
    return 1 + ft_list_size(list->next);
wrong:
  - mistake: null-dereference
    bricks: |
      int n = 1;
      while (list->next != NULL) {
          n++;
          list = list->next;
      }
      return n;
  - mistake: step-limit
    bricks: |
      int n = 0;
      while (list != NULL) {
          n++;
      }
      return n;
  - mistake: out-of-bounds
    bricks: |
      int n = 0;
      while (list->next != NULL) {
          n++;
          list++;
      }
      return n;
demo:
  given: |
    t_list *list = new_node(6, new_node(3, new_node(8, NULL)));
    int seen = 0;
  bricks: |
    t_list *p = list;
    while (p != NULL) {
        seen = p->data;
        p = p->next;
    }
