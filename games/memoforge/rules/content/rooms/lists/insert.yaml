function: void ft_list_insert(t_list *prev, int data)
call: ft_list_insert(list, n);
cases:
  - given: |
      t_list *list = new_node(1, new_node(3, new_node(4, NULL)));
      int n = 2;
  - given: |
      t_list *list = new_node(5, NULL);
      int n = 9;
  - given: |
      t_list *list = new_node(7, new_node(-1, new_node(6, NULL)));
      int n = 0;
    call: ft_list_insert(list->next, n);
  - given: |
      t_list *list = new_node(8, new_node(2, NULL));
      int n = 3;
    failing_malloc: 1
palette: [declare, assign, if, else, return, ft_create_elem, ft_list_push_front]
same_blocks: true
medals: { instructions: 1, steps: 4, lockers: 4 }
solutions:
  - |
    t_list *node = ft_create_elem(data);
    if (node == NULL) {
        return;
    }
    node->next = prev->next;
    prev->next = node;
  - |
    ft_list_push_front(&prev->next, data);
wrong:
  - mistake: leak
    repair: true
    bricks: |
      t_list *node = ft_create_elem(data);
      if (node == NULL) {
          return;
      }
      prev->next = node;
      node->next = prev->next;
  - mistake: null-dereference
    bricks: |
      t_list *node = ft_create_elem(data);
      node->next = prev->next;
      prev->next = node;
