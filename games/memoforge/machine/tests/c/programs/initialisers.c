#include <stdio.h>

struct point { int x, y; };
struct shape { char name[4]; struct point at[2]; union { char c; int n; } u; int *link; };

int zero, tentative, tentative = 3;
extern int later[];
int *inside = &later[1], *past = later + 3, **twice = &inside;
int later[3] = {7, 8};
const int fixed = 6;
int derived = -fixed * 2 + !fixed;
char text[] = "ab\0c", exact[3] = "abc", roomy[6] = {"ab"}, *literal = "xyz" + 1;
const char *names[] = {[2] = "two", [0] = "zero", "one"};
struct shape shapes[] = {"one", 1, 2, 3, 4, 'c', &zero, {"two", {{5}, {.y = 6}}, {.n = 300}}, [3].at[1].x = 9, 10};
struct point origin = (struct point){1, 2}, *unnamed = &(struct point){3, 4};
const struct point sealed = (const struct point){5, 6};
int *row = (int[]){1, 2, 3}, *member = &shapes[1].at[1].y;
struct ring { struct ring *next; } ring = {&ring};
int (*print)(const char *) = puts;

static int counter(void)
{
    static int count = 10, *self = &count;
    static char seen[2];
    return (*self)++ + seen[1]++;
}

static void dump(const char *label, const void *bytes, int size)
{
    printf("%s:", label);
    for (int i = 0; i < size; i++)
        printf(" %d", ((const char *)bytes)[i]);
    printf("\n");
}
#define DUMP(x) dump(#x, &x, sizeof x)

int main(void)
{
    printf("%d %d %d %td %d %s\n", zero, tentative, **twice, past - inside, derived, literal);
    DUMP(text); DUMP(exact); DUMP(roomy); DUMP(later); DUMP(origin); DUMP(*unnamed); DUMP(sealed);
    printf("%s %s %s %zu\n", names[0], names[1], names[2], sizeof shapes / sizeof *shapes);
    for (int i = 0; i < 4; i++) {
        DUMP(shapes[i].name); DUMP(shapes[i].at); DUMP(shapes[i].u.c);
    }
    printf("%d %d %d\n", row[2], *member, ring.next->next == &ring);
    counter();
    printf("%d\n", counter());

    int n = {4}, grid[][3] = {1, 2, 3, {n}, [2][1] = n + 1, 6}, none[3] = {}, again[2][2] = {{1, 2}, [0] = {3}};
    char words[][4] = {"a", "bcd", {'e', 'f'}}, escapes[] = "\1\12\123\1234\x41\a\b\f\n\r\t\v\?é\u00e9";
    struct point points[] = {origin, {n}, [3] = origin, 8}, swapped = {.y = 1, .x = 2, .y = 3};
    struct { char text[6]; } renamed = {.text = "first", .text = "2"};
    union { int n; char c; } switched = {.n = -1, .c = 1};
    void *self = &self;
    DUMP(grid); DUMP(none); DUMP(again); DUMP(words); DUMP(escapes); DUMP(points); DUMP(swapped);
    DUMP(renamed); DUMP(switched.c);
    for (int i = 0; i < 3; i++) {
        int fresh[2] = {i}, varied[i + 1][2];
        fresh[1] += 5;
        varied[i][1] = fresh[1];
        printf("%d %d %zu\n", fresh[0], varied[i][1], sizeof varied);
    }
    {
        int zero = 5;
        { extern int zero; printf("%d %d\n", zero, self == &self); }
    }
    return print(__func__) < 0;
}
