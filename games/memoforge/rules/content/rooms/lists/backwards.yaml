function: void ft_list_echo(t_list *list)
call: ft_list_echo(list);
cases:
  - given: t_list *list = new_node(1, new_node(2, new_node(3, NULL)));
  - given: t_list *list = NULL;
  - given: t_list *list = new_node(7, NULL);
  - given: t_list *list = new_node(9, new_node(0, new_node(4, new_node(4, NULL))));
palette: [declare, assign, if, else, return, ft_putchar, ft_list_echo]
constraints: { no_loop: true, instructions: 7 }
medals: { instructions: 4, steps: 36, lockers: 5 }
solutions:
  - |
    if (list == NULL) {
        return;
    }
    ft_list_echo(list->next);
    ft_putchar('0' + list->data);
  - |
    if (list != NULL) {
        ft_list_echo(list->next);
        ft_putchar('0' + list->data);
    }
wrong:
  - mistake: output
    bricks: |
      if (list != NULL) {
          ft_putchar('0' + list->data);
          ft_list_echo(list->next);
      }
  - mistake: null-dereference
    bricks: |
      ft_list_echo(list->next);
      ft_putchar('0' + list->data);
