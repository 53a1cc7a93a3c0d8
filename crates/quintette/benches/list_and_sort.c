/* An insertion sort and a recursive merge sort of linked lists: about 60 million steps. */
#include <stdio.h>
#include <stdlib.h>

typedef struct s_list { struct s_list *next; int data; } t_list;

static t_list *random_list(int length)
{
    t_list *list = NULL;
    while (length-- > 0) {
        t_list *node = malloc(sizeof *node);
        node->data = rand() % 100000;
        node->next = list;
        list = node;
    }
    return list;
}

static int compare(int a, int b) { return a - b; }

static t_list *insertion_sort(t_list *list, int (*order)(int, int))
{
    t_list *sorted = NULL;
    while (list) {
        t_list *node = list, **place = &sorted;
        list = list->next;
        while (*place && order((*place)->data, node->data) < 0)
            place = &(*place)->next;
        node->next = *place;
        *place = node;
    }
    return sorted;
}

static t_list *merge_sort(t_list *list)
{
    if (!list || !list->next)
        return list;
    t_list *middle = list, *merged = NULL, **end = &merged;
    for (t_list *fast = list->next; fast && fast->next; fast = fast->next->next)
        middle = middle->next;
    t_list *b = merge_sort(middle->next);
    middle->next = NULL;
    t_list *a = merge_sort(list);
    while (a && b) {
        t_list **least = compare(a->data, b->data) <= 0 ? &a : &b;
        *end = *least;
        *least = (*least)->next;
        end = &(*end)->next;
    }
    *end = a ? a : b;
    return merged;
}

static void print_and_free(t_list *list)
{
    unsigned long sum = 0;
    while (list) {
        t_list *next = list->next;
        sum = sum * 31 + list->data;
        free(list);
        list = next;
    }
    printf("%lu\n", sum);
}

int main(void)
{
    print_and_free(insertion_sort(random_list(5000), compare));
    print_and_free(merge_sort(random_list(100000)));
    return 0;
}
