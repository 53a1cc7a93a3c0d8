function: void ft_list_push_front(t_list **begin, int data)
call: ft_list_push_front(&list, n);
cases:
  - given: |
      t_list *list = new_node(4, new_node(7, NULL));
      int n = 1;
  - given: |
      t_list *list = NULL;
      int n = 5;
  - given: |
      t_list *list = new_node(8, NULL);
      int n = 3;
    failing_malloc: 1
  - given: |
      t_list *list = new_node(6, new_node(0, new_node(6, NULL)));
      int n = -2;
palette: [declare, assign, if, else, return, malloc, ft_create_elem]
same_blocks: true
medals: { instructions: 4, steps: 14, lockers: 5 }
solutions:
  - |
    t_list *node = ft_create_elem(data);
    if (node == NULL) {
        return;
    }
    node->next = *begin;
    *begin = node;
  - |
    t_list *node = ft_create_elem(data);
    if (node != NULL) {
        node->next = *begin;
        *begin = node;
    }
wrong:
  - mistake: leak
    bricks: |
      t_list *node = ft_create_elem(data);
      if (node == NULL) {
          return;
      }
      *begin = node;
      node->next = *begin;
  - mistake: null-dereference
    bricks: |
      t_list *node = ft_create_elem(data);
      node->next = *begin;
      *begin = node;
demo:
  function: void step(t_list **cursor)
  given: |
    t_list *list = new_node(6, new_node(3, NULL));
    t_list *here = list;
  call: step(&here);
  bricks: |
    t_list *node = *cursor;
    node = node->next;
    *cursor = node;
