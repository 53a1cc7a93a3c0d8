regions: [stack, strings, heap, lists]

failures_before_hint: 2

# For each input. `memory_kib` bounds the stack, the heap and the static data, each.
room_limits: { steps: 2000, depth: 40, memory_kib: 16, output_kib: 1 }
sandbox_limits: { steps: 1000000, depth: 2000, memory_kib: 256, output_kib: 64 }

# Types and functions, each put into any program that names it. A prototype alone makes a brick of
# a function of the C library.
pieces:
  - name: malloc
    c: void *malloc(size_t size);
  - name: free
    c: void free(void *block);
  - name: ft_putchar
    c: |
      void ft_putchar(char c)
      {
          write(1, &c, 1);
      }
  - name: t_point
    c: |
      typedef struct s_point
      {
          int x;
          int y;
      } t_point;
  - name: t_list
    c: |
      typedef struct s_list
      {
          int data;
          struct s_list *next;
      } t_list;
  - name: new_int
    c: |
      int *new_int(int value)
      {
          int *block = malloc(sizeof(int));
          *block = value;
          return block;
      }
  - name: new_text
    c: |
      char *new_text(char *text)
      {
          int size = 1;
          while (text[size - 1] != '\0')
              size++;
          char *block = malloc(size);
          while (size-- > 0)
              block[size] = text[size];
          return block;
      }
  - name: new_node
    c: |
      t_list *new_node(int data, t_list *next)
      {
          t_list *node = malloc(sizeof(t_list));
          node->data = data;
          node->next = next;
          return node;
      }
  - name: is_negative
    c: |
      int is_negative(int n)
      {
          return n < 0;
      }
  - name: is_even
    c: |
      int is_even(int n)
      {
          return n % 2 == 0;
      }

sandbox:
  operands: ["NULL", "'a'", "'\\0'", '"hello"', "{1, 2, 3}", "sizeof(int)", "sizeof(t_list)", "INT_MAX", "INT_MIN"]
  bricks: |
    int *p = malloc(sizeof(int));
    *p = 42;
    p = malloc(sizeof(int));
    free(p);
  source: |
    #include <stdio.h>
    #include <stdlib.h>

    int main(void)
    {
        int *squares = malloc(4 * sizeof(int));

        for (int i = 0; i <= 4; i++)
            squares[i] = i * i;
        printf("%d\n", squares[3]);
        free(squares);
        return 0;
    }
