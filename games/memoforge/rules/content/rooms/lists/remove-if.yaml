function: void ft_list_remove_if(t_list **begin, int (*test)(int))
call: ft_list_remove_if(&list, is_negative);
cases:
  - given: t_list *list = new_node(4, new_node(-1, new_node(7, NULL)));
  - given: t_list *list = new_node(2, new_node(0, new_node(-5, new_node(8, NULL))));
    call: ft_list_remove_if(&list, is_even);
  - given: t_list *list = new_node(3, new_node(-2, new_node(-6, new_node(1, NULL))));
  - given: t_list *list = NULL;
  - given: t_list *list = new_node(6, new_node(-4, NULL));
    call: ft_list_remove_if(&list, is_even);
palette: [declare, assign, if, else, while, for, return, free, ft_list_remove_if]
same_blocks: true
medals: { instructions: 7, steps: 78, lockers: 3 }
solutions:
  - |
    t_list *prev = NULL;
    t_list *node = *begin;
    while (node != NULL) {
        t_list *next = node->next;
        if (test(node->data)) {
            if (prev == NULL) {
                *begin = next;
            } else {
                prev->next = next;
            }
            free(node);
        } else {
            prev = node;
        }
        node = next;
    }
  - |
    while (*begin != NULL) {
        t_list *node = *begin;
        if (test(node->data)) {
            *begin = node->next;
            free(node);
        } else {
            begin = &node->next;
        }
    }
  - |
    t_list *node = *begin;
    if (node != NULL) {
        ft_list_remove_if(&node->next, test);
        if (test(node->data)) {
            *begin = node->next;
            free(node);
        }
    }
wrong:
  - mistake: use-after-free
    bricks: |
      t_list *node = *begin;
      while (node != NULL) {
          if (test(node->data)) {
              free(node);
          }
          node = node->next;
      }
  - mistake: leak
    bricks: |
      while (*begin != NULL) {
          if (test((*begin)->data)) {
              *begin = (*begin)->next;
          } else {
              begin = &(*begin)->next;
          }
      }
  - mistake: memory
    bricks: |
      t_list *prev = *begin;
      while (prev && prev->next) {
          t_list *node = prev->next;
          if (test(node->data)) {
              prev->next = node->next;
              free(node);
          } else {
              prev = node;
          }
      }
