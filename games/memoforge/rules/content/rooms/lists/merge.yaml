function: t_list *ft_sorted_merge(t_list *a, t_list *b)
call: t_list *result = ft_sorted_merge(left, right);
cases:
  - given: |
      t_list *left = new_node(1, new_node(4, new_node(6, NULL)));
      t_list *right = new_node(2, new_node(3, new_node(9, NULL)));
  - given: |
      t_list *left = NULL;
      t_list *right = new_node(5, new_node(8, NULL));
  - given: |
      t_list *left = new_node(7, NULL);
      t_list *right = NULL;
  - given: |
      t_list *left = new_node(0, new_node(5, new_node(8, NULL)));
      t_list *right = new_node(-3, new_node(5, NULL));
  - given: |
      t_list *left = NULL;
      t_list *right = NULL;
palette: [declare, assign, if, else, while, for, break, return, ft_sorted_merge]
ignore: [left, right]
same_blocks: true
medals: { instructions: 9, steps: 57, lockers: 4 }
solutions:
  - |
    t_list *head = NULL;
    t_list **link = &head;
    while (a != NULL && b != NULL) {
        if (a->data <= b->data) {
            *link = a;
            a = a->next;
        } else {
            *link = b;
            b = b->next;
        }
        link = &(*link)->next;
    }
    if (a != NULL) {
        *link = a;
    } else {
        *link = b;
    }
    return head;
  - |
    if (a == NULL) {
        return b;
    }
    if (b == NULL) {
        return a;
    }
    if (a->data <= b->data) {
        a->next = ft_sorted_merge(a->next, b);
        return a;
    }
    b->next = ft_sorted_merge(a, b->next);
    return b;
  - |
    t_list **link = &a;
    while (b != NULL) {
        if (!*link || b->data < (*link)->data) {
            t_list *node = b;
            b = b->next;
            node->next = *link;
            *link = node;
        }
        link = &(*link)->next;
    }
    return a;
wrong:
  - mistake: null-dereference
    bricks: |
      t_list *head = NULL;
      t_list **link = &head;
      while (a != NULL || b != NULL) {
          if (a->data <= b->data) {
              *link = a;
              a = a->next;
          } else {
              *link = b;
              b = b->next;
          }
          link = &(*link)->next;
      }
      return head;
  - mistake: leak
    bricks: |
      t_list *head = NULL;
      t_list **link = &head;
      while (a != NULL && b != NULL) {
          if (a->data <= b->data) {
              *link = a;
              a = a->next;
          } else {
              *link = b;
              b = b->next;
          }
          link = &(*link)->next;
      }
      return head;
  - mistake: memory
    bricks: |
      t_list *head = NULL;
      t_list **link = &head;
      while (a != NULL && b != NULL) {
          if (a->data < b->data) {
              *link = a;
              a = a->next;
          } else {
              *link = b;
              b = b->next;
          }
          link = &(*link)->next;
      }
      if (a != NULL) {
          *link = a;
      } else {
          *link = b;
      }
      return head;
