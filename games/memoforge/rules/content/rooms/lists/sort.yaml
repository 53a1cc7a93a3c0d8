function: void ft_list_sort(t_list **begin)
call: ft_list_sort(&list);
cases:
  - given: t_list *list = new_node(7, new_node(2, new_node(9, new_node(4, NULL))));
  - given: t_list *list = NULL;
  - given: t_list *list = new_node(5, NULL);
  - given: t_list *list = new_node(8, new_node(3, new_node(0, new_node(-6, NULL))));
  - given: t_list *list = new_node(1, new_node(INT_MAX, new_node(1, new_node(INT_MIN, NULL))));
palette: [declare, assign, if, else, while, for, return, ft_list_size, ft_sorted_merge, ft_list_sort]
same_blocks: true
medals: { instructions: 6, steps: 80, lockers: 3 }
solutions:
  - |
    t_list *rest = *begin;
    *begin = NULL;
    while (rest != NULL) {
        t_list *node = rest;
        rest = rest->next;
        t_list **link = begin;
        while (*link && (*link)->data <= node->data) {
            link = &(*link)->next;
        }
        node->next = *link;
        *link = node;
    }
  - |
    t_list *rest = *begin;
    *begin = NULL;
    while (rest != NULL) {
        t_list *node = rest;
        rest = rest->next;
        node->next = NULL;
        *begin = ft_sorted_merge(*begin, node);
    }
  - |
    t_list *node = *begin;
    if (node != NULL) {
        t_list *rest = node->next;
        node->next = NULL;
        ft_list_sort(&rest);
        *begin = ft_sorted_merge(node, rest);
    }
wrong:
  - mistake: null-dereference
    bricks: |
      t_list *rest = *begin;
      *begin = NULL;
      while (rest != NULL) {
          t_list *node = rest;
          rest = rest->next;
          t_list **link = begin;
          while ((*link)->data <= node->data) {
              link = &(*link)->next;
          }
          node->next = *link;
          *link = node;
      }
  - mistake: memory
    bricks: |
      for (t_list *p = *begin; p; p = p->next) {
          for (t_list *q = p; q; q = q->next) {
              if (q->data < p->data) {
                  int tmp = p->data;
                  p->data = q->data;
                  q->data = tmp;
              }
          }
      }
  - mistake: leak
    bricks: |
      t_list *rest = *begin;
      *begin = NULL;
      while (rest != NULL) {
          t_list *node = rest;
          node->next = NULL;
          *begin = ft_sorted_merge(*begin, node);
          rest = rest->next;
      }
