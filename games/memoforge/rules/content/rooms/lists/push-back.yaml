function: void ft_list_push_back(t_list **begin, int data)
call: ft_list_push_back(&list, n);
cases:
  - given: |
      t_list *list = new_node(4, new_node(7, NULL));
      int n = 9;
  - given: |
      t_list *list = NULL;
      int n = 5;
  - given: |
      t_list *list = new_node(6, new_node(0, new_node(6, NULL)));
      int n = -2;
  - given: |
      t_list *list = new_node(1, NULL);
      int n = 1;
  - given: |
      t_list *list = new_node(8, NULL);
      int n = 3;
    failing_malloc: 1
palette: [declare, assign, if, else, while, for, return, ft_create_elem, ft_list_push_front, ft_list_push_back]
same_blocks: true
medals: { instructions: 3, steps: 24, lockers: 4 }
solutions:
  - |
    t_list *node = ft_create_elem(data);
    if (*begin == NULL) {
        *begin = node;
        return;
    }
    t_list *last = *begin;
    while (last->next != NULL) {
        last = last->next;
    }
    last->next = node;
  - |
    while (*begin != NULL) {
        begin = &(*begin)->next;
    }
    *begin = ft_create_elem(data);
wrong:
  - mistake: null-dereference
    bricks: |
      t_list *last = *begin;
      while (last->next != NULL) {
          last = last->next;
      }
      last->next = ft_create_elem(data);
  - mistake: leak
    bricks: |
      t_list *p = *begin;
      while (p != NULL) {
          p = p->next;
      }
      p = ft_create_elem(data);
demo:
  given: t_list *list = new_node(6, new_node(3, NULL));
  bricks: |
    t_list **link = &list;
    (*link)->data = 1;
    link = &(*link)->next;
    (*link)->data = 2;
