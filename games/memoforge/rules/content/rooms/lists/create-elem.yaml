function: t_list *ft_create_elem(int data)
call: t_list *result = ft_create_elem(n);
cases:
  - given: int n = 7;
  - given: int n = 0;
  - given: int n = 3;
    failing_malloc: 1
  - given: int n = INT_MIN;
palette: [declare, assign, if, else, return, malloc, free]
medals: { instructions: 5, steps: 18, lockers: 4 }
solutions:
  - |
    t_list *node = malloc(sizeof(t_list));
    if (node == NULL) {
        return NULL;
    }
    node->data = data;
    node->next = NULL;
    return node;
  - |
    t_list *node = malloc(sizeof(t_list));
    if (node != NULL) {
        node->data = data;
        node->next = NULL;
    }
    return node;
wrong:
  - mistake: out-of-bounds
    repair: true
    bricks: |
      t_list *node = malloc(sizeof(t_list *));
      if (node == NULL) {
          return NULL;
      }
      node->data = data;
      node->next = NULL;
      return node;
  - mistake: memory
    bricks: |
      t_list *node = malloc(sizeof(t_list));
      if (node == NULL) {
          return NULL;
      }
      node->data = data;
      return node;
  - mistake: null-dereference
    bricks: |
      t_list *node = malloc(sizeof(t_list));
      node->data = data;
      node->next = NULL;
      return node;
demo:
  given: t_point *spot = NULL;
  bricks: |
    spot = malloc(sizeof(t_point));
    if (spot != NULL) {
        spot->x = 1;
        spot->y = 2;
    }
