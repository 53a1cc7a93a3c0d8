cases:
  - given: |
      t_list *list = new_node(4, new_node(7, new_node(2, new_node(9, NULL))));
      t_list *rest = list;
      int third = 0;
  - given: |
      t_list *list = new_node(5, new_node(1, new_node(-8, NULL)));
      t_list *rest = list;
      int third = 0;
  - given: |
      t_list *list = new_node(0, new_node(3, new_node(6, new_node(6, NULL))));
      t_list *rest = list;
      int third = 0;
palette: [declare, assign]
operands: ["NULL"]
medals: { instructions: 2, steps: 6, lockers: 0 }
solutions:
  - |
    t_list *p = list->next;
    p = p->next;
    third = p->data;
    rest = p->next;
  - |
    third = list->next->next->data;
    rest = list->next->next->next;
wrong:
  - mistake: out-of-bounds
    bricks: |
      third = list[2].data;
      rest = list[2].next;
  - mistake: leak
    bricks: |
      list = list->next->next;
      third = list->data;
      rest = list->next;
  - mistake: memory
    bricks: |
      rest = list->next->next;
      third = rest->data;
demo:
  given: |
    t_list *list = new_node(6, new_node(3, NULL));
    int seen = 0;
  bricks: |
    t_list *p = list;
    seen = p->data;
    p = p->next;
    seen = p->data;
    p = p->next;
