function: void ft_list_reverse(t_list **begin)
call: ft_list_reverse(&list);
cases:
  - given: t_list *list = new_node(1, new_node(2, new_node(3, NULL)));
  - given: t_list *list = NULL;
  - given: t_list *list = new_node(9, NULL);
  - given: t_list *list = new_node(6, new_node(-4, NULL));
  - given: t_list *list = new_node(5, new_node(0, new_node(8, new_node(2, NULL))));
palette: [declare, assign, if, else, while, for, return, ft_list_reverse]
same_blocks: true
medals: { instructions: 7, steps: 44, lockers: 3 }
solutions:
  - |
    t_list *prev = NULL;
    t_list *node = *begin;
    while (node != NULL) {
        t_list *next = node->next;
        node->next = prev;
        prev = node;
        node = next;
    }
    *begin = prev;
  - |
    t_list *first = *begin;
    if (first != NULL) {
        while (first->next != NULL) {
            t_list *node = first->next;
            first->next = node->next;
            node->next = *begin;
            *begin = node;
        }
    }
  - |
    t_list *first = *begin;
    while (first && first->next) {
        t_list *node = first->next;
        first->next = node->next;
        node->next = *begin;
        *begin = node;
    }
wrong:
  - mistake: leak
    bricks: |
      t_list *prev = NULL;
      t_list *node = *begin;
      while (node != NULL) {
          node->next = prev;
          prev = node;
          node = node->next;
      }
      *begin = prev;
  - mistake: null-dereference
    bricks: |
      t_list *first = *begin;
      while (first->next != NULL) {
          t_list *node = first->next;
          first->next = node->next;
          node->next = *begin;
          *begin = node;
      }
  - mistake: memory
    bricks: |
      t_list *last = *begin;
      while (last->next != NULL) {
          last = last->next;
      }
      int tmp = last->data;
      last->data = (*begin)->data;
      (*begin)->data = tmp;
