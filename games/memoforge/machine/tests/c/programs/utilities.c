#include <ctype.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct entry { int key; char name[3]; };

static int by_key(const void *a, const void *b) { return ((const struct entry *)a)->key - ((const struct entry *)b)->key; }
static int by_text(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }

int main(void)
{
    for (int c = -1; c < 256; c++)
        printf("%d %d %d %d %d %d %d %d %d %d %d %d %d %d %d\n", isalnum(c), isalpha(c), isascii(c), isblank(c),
            iscntrl(c), isdigit(c), isgraph(c), islower(c), isprint(c), ispunct(c), isspace(c), isupper(c),
            isxdigit(c), toupper(c), tolower(c));

    const char *numbers[] = {"", " \t\n\v\f\r42x", "+-1", "-0", "0x", "0X1f", "-0x1g", "078", "zz", "- 1", "2147483648",
        "-2147483649", "9223372036854775807", "9223372036854775808", "-9223372036854775809", "18446744073709551616",
        "-18446744073709551615", "99999999999999999999999999999999999999999999"};
    int bases[] = {0, 2, 8, 10, 16, 36};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        const char *text = numbers[i];
        printf("%d %ld %lld", atoi(text), atol(text), atoll(text));
        for (int j = 0; j < 6; j++) {
            char *end;
            errno = 0;
            long number = strtol(text, &end, bases[j]);
            printf(" %ld %td %d", number, end - text, errno);
            errno = 0;
            unsigned long size = strtoul(text, NULL, bases[j]);
            printf(" %lu %d", size, errno);
        }
        printf(" %lld %llu\n", strtoll(text, NULL, 0), strtoull(text, NULL, 0));
    }
    printf("%d %d %ld %lld\n", abs(-3), abs(3), labs(-5000000000), llabs(-1));

    struct entry entries[20];
    for (int i = 0; i < 20; i++) {
        entries[i].key = rand() % 8;
        sprintf(entries[i].name, "%d", i);
    }
    qsort(entries, 20, sizeof *entries, by_key);
    for (int i = 0; i < 20; i++)
        printf("%d:%s ", entries[i].key, entries[i].name);
    for (struct entry key = {-1}; key.key < 9; key.key++) {
        struct entry *found = bsearch(&key, entries, 20, sizeof key, by_key);
        printf("%s ", found ? found->name : "-");
    }
    char *words[] = {"pear", "apple", "fig"};
    qsort(words, 0, sizeof *words, by_text);
    qsort(words, 3, sizeof *words, by_text);
    unsigned seeds[] = {0, 42, 2147483647, 4000000000};
    for (int i = 0; i < 4; i++) {
        srand(seeds[i]);
        printf("%s %d\n", words[i % 3], rand());
    }
}
