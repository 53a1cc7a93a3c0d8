cases:
  - given: |
      t_list *head = new_node(1, new_node(2, new_node(3, NULL)));
      t_list *tail = head->next->next;
      int turns = 1;
  - given: |
      t_list *head = new_node(4, new_node(7, new_node(2, new_node(9, NULL))));
      t_list *tail = head->next->next->next;
      int turns = 3;
  - given: |
      t_list *head = new_node(5, NULL);
      t_list *tail = head;
      int turns = 2;
  - given: |
      t_list *head = new_node(8, new_node(6, NULL));
      t_list *tail = head->next;
      int turns = 0;
  - given: |
      t_list *head = new_node(3, new_node(0, new_node(-1, NULL)));
      t_list *tail = head->next->next;
      int turns = 5;
palette: [assign, increment, decrement, if, while, for]
ignore: [turns]
same_blocks: true
constraints: { no_variable: true }
medals: { instructions: 6, steps: 58, lockers: 0 }
solutions:
  - |
    while (turns > 0) {
        tail->next = head;
        tail = head;
        head = head->next;
        tail->next = NULL;
        turns--;
    }
  - |
    tail->next = head;
    while (turns--) {
        tail = tail->next;
    }
    head = tail->next;
    tail->next = NULL;
wrong:
  - mistake: leak
    bricks: |
      while (turns > 0) {
          tail->next = head;
          tail = head;
          tail->next = NULL;
          head = head->next;
          turns--;
      }
  - mistake: memory
    bricks: |
      while (turns > 0) {
          tail->next = head;
          tail = head;
          head = head->next;
          turns--;
      }
