#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static char buffer[12];

static char *fresh(void) { return strcpy(memset(buffer, '#', sizeof buffer), "ab"); }
static int sign(int n) { return (n > 0) - (n < 0); }
static void at(const void *found, const char *in) { printf("%td ", found ? (const char *)found - in : -1); }

static void show(const void *result)
{
    at(result, buffer);
    for (size_t i = 0; i < sizeof buffer; i++)
        putchar(buffer[i] ? buffer[i] : '0');
    putchar(' ');
}

int main(void)
{
    const char *texts[] = {"", "a", "abc", "abd", "ABC", "cabcab", "\xff", "b,c"};
    for (int i = 0; i < 8; i++) {
        const char *s = texts[i];
        size_t length = strlen(s);
        for (int j = 0; j < 8; j++) {
            const char *t = texts[j];
            printf("%d %d %zu %zu ", sign(strcmp(s, t)), sign(strcasecmp(s, t)), strspn(s, t), strcspn(s, t));
            at(strstr(s, t), s); at(strpbrk(s, t), s); at(strchr(s, *t), s); at(strrchr(s, *t + 256), s);
            at(memchr(s, *t, length), s);
            for (size_t n = 0; n < 4; n++)
                printf("%d %d ", sign(strncmp(s, t, n)), sign(strncasecmp(s, t, n)));
            printf("%d\n", sign(memcmp(s, t, strnlen(t, length) + 1)));
        }
        show(strcpy(fresh(), s)); show(stpcpy(fresh(), s)); show(strcat(fresh(), s));
        for (size_t n = 0; n < 6; n++) {
            show(strncpy(fresh(), s, n)); show(strncat(fresh(), s, n));
            show(memccpy(fresh(), s, 'b', n < length ? n : length));
            char *copy = strndup(s, n), *whole = strdup(copy);
            puts(whole);
            free(copy), free(whole);
        }
    }
    strcpy(buffer, "0123456789");
    show(memmove(buffer + 2, buffer, 5)); show(memmove(buffer, buffer + 3, 6));
    show(memcpy(buffer + 6, buffer, 4)); show(memset(buffer + 1, 256 + 'x', 2));
    bcopy(buffer, buffer + 1, 3); bzero(buffer + 8, 2);
    show(memcpy(buffer, "", 0));
    char open[2] = {'a', 'b'}, line[] = ",,one, two;;three,";
    printf("%zu %d\n", strnlen(open, 2), strncmp(open, "abc", 2));
    for (char *word = strtok(line, ","); word; word = strtok(NULL, " ;,"))
        at(word, line), puts(word);
    return strtok(NULL, ",") != NULL;
}
