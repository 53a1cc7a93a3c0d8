#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct s_node { struct s_node *next; int value, spare; } t_node;

int main(void)
{
    free(NULL);
    free(malloc(0));
    free(calloc(0, 4));
    int *numbers = NULL, *zeroes = calloc(5, sizeof(int));
    for (int count = 1; count <= 100; count++) {
        numbers = count % 2 ? realloc(numbers, count * sizeof *numbers) : reallocarray(numbers, count, sizeof *numbers);
        numbers[count - 1] = count * count + zeroes[count % 5];
    }
    numbers = realloc(numbers, 3 * sizeof *numbers);
    printf("%d %d\n", numbers[2], (int)((uintptr_t)numbers % 16));
    printf("%d\n", realloc(zeroes, 0) == NULL);

    size_t huge = SIZE_MAX / 4;
    printf("%d %d %d\n", malloc(huge) == NULL, calloc(huge, 8) == NULL, realloc(numbers, huge) == NULL);
    printf("%d %d\n", numbers[1], errno == ENOMEM);
    free(numbers);

    char **grid = malloc(sizeof *grid);
    grid[0] = strdup("kept");
    grid = realloc(grid, 64 * sizeof *grid);
    puts(grid[0]);
    free(grid[0]);
    free(grid);

    /* Copying what was never set is no fault, however many blocks there are. */
    t_node *list = NULL;
    for (int i = 0; i < 30000; i++) {
        t_node *node = malloc(sizeof *node);
        int copy = node->spare;
        node->spare = copy + 1;
        node->value = i;
        node->next = list;
        list = node;
    }
    long sum = 0;
    for (t_node *next; list; list = next) {
        next = list->next;
        sum += list->value;
        free(list);
    }
    printf("%ld\n", sum);
}
