#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int add(int a, int b) { return a + b; }
static int subtract(int a, int b) { return a - b; }
static int (*choose(char sign))(int, int) { return sign == '+' ? add : &subtract; }
static int apply(int f(int, int), int a) { return (*f)(a, 1) * (***f)(a, 2); }
static int sum(int rows, int table[][3]) { return rows ? table[rows - 1][2] + sum(rows - 1, table) : 0; }
static size_t decayed(int a[static 2], char b[100]) { return sizeof a + sizeof b; }
static int (*middle(int (*table)[3]))[3] { return table + 1; }
static void *moved_on(char ***slot) { return ++*slot; }

typedef int (*t_operation)(int, int);
typedef int t_function(int, int);
t_function add;

struct link { struct link *next; };
struct item { long weight; struct link link; };

int main(void)
{
    int n = 1, *p = &n, **pp = &p, ***ppp = &pp, ****pppp = &ppp;
    ****pppp += 41;
    printf("%d %d\n", n, **&*pp == n);

    int a[] = {10, 20, 30, 40, 50}, *end = a + 5, *q = a;
    printf("%td %td %d %d %d\n", end - a, a - end, 2[a], end[-1], *(1 + a));
    n = *q++; n += *++q; n += ++*q; n += (*q)--; q += 2; q -= 1u; q += -1;
    printf("%d %d %d %d\n", n, *q, q < end, q >= a + 2);
    printf("%zu %zu %zu %td\n", sizeof a, sizeof &a, sizeof *&a, (char *)(&a + 1) - (char *)a);

    int table[3][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}, (*row)[3] = table;
    printf("%d %d %d %d %zu\n", sum(3, table), (*middle(table))[1], **++row, *(*(table + 2) + 1), decayed(a, 0));
    printf("%td\n", &table[1][3] - &table[1][0]);

    t_operation operations[] = {add, subtract, NULL};
    for (t_operation *it = operations; *it; it++)
        printf("%d %d\n", (*it)(5, 3), *it == add);
    int (*loose)() = strcmp;
    size_t (*length)(const char *) = strlen;
    printf("%d %d %d %zu\n", choose('-')(9, 4), apply(add, 3), loose("a", "a"), length("four"));
    unsigned char (*low)() = (unsigned char (*)())add;
    printf("%d\n", low(200, 100));

    unsigned word = 0x11223344;
    unsigned char *bytes = (unsigned char *)&word;
    bytes[3] = 0xaa;
    void *any = bytes;
    printf("%x %x %x\n", bytes[0], word, *(unsigned short *)(any + 2));

    int *copy;
    for (size_t i = 0; i < sizeof p; i++)
        ((char *)&copy)[i] = ((char *)&p)[i];
    uintptr_t number = (uintptr_t)a + 2 * sizeof(int);
    printf("%d %d %d\n", *copy, *(int *)number, *(int *)((number ^ 12345) ^ 12345));

    struct item *item = malloc(sizeof *item);
    item->weight = 77;
    struct link *link = &item->link;
    printf("%ld\n", ((struct item *)((char *)link - offsetof(struct item, link)))->weight);
    void (*release)(void *) = free;
    release(item);

    const char *words[] = {"zero", "one", "two"}, **word_at = words;
    printf("%c %s %c %zu\n", **++word_at, word_at[1] + 1, "abc"[1], sizeof "ab" "cd");
    printf("%d %d\n", strchr("equal", 'u') == strrchr("equal", 'u'), !p + !!p + (p ? 2 : 3) + (p && 0));
    char *slots[2] = {0}, **slot = slots;
    *slot = moved_on(&slot);
    printf("%d %zu\n", !slots[0], sizeof(uint));
    printf("%d %ld\n", (n ? NULL : p) == 0, (long)(void *)42);
    return 0;
}
