#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int main(void)
{
    const char *flags[] = {"", "-", "0", "+", " ", "#", "-0", "+0", "#0", "- #+"};
    const char *sizes[] = {"", "1", "7", ".", ".0", ".4", "9.4", "2.5"};
    const char *letters[] = {"d", "i", "u", "o", "x", "X", "hhd", "hhu", "hd", "hx", "ld", "llu", "zx", "jd", "td"};
    long numbers[] = {0, 1, -1, 200, -40000, INT_MIN, LONG_MIN};
    char format[32], small[6], *null = NULL;

    setvbuf(stdout, NULL, _IONBF, 0);
    setbuf(stdout, NULL);
    for (int f = 0; f < 10; f++)
        for (int s = 0; s < 8; s++) {
            char line[4096], *end = line;
            for (int l = 0; l < 15; l++) {
                sprintf(format, "%%%s%s%s|", flags[f], sizes[s], letters[l]);
                for (int n = 0; n < 7; n++)
                    end += sprintf(end, format, numbers[n]);
            }
            sprintf(format, "[%%%s%ss][%%%s%sc]", flags[f], sizes[s], flags[f], sizes[s]);
            sprintf(end, format, "hello", 'c');
            puts(line);
        }
    char open[3] = {'a', 'b', 'c'};
    printf("[%*d][%*d][%.*d][%.*s][%-*.*s][%.3s]\n", 4, 1, -4, 2, -1, 3, 2, "abc", 5, 1, "xy", open);
    printf("[%p][%8p][%-8p][%%][%c][%c]\n", NULL, (void *)255, (void *)16, 0, 256 + 'a');
    printf("[%010p][%+p][%.5p][%08p]\n", (void *)1, (void *)2, (void *)3, NULL);
    printf("[%s][%8s][%.3s][%.6s]\n", null, null, null, null);
    printf(" %d\n", printf("%s", "é"));
    printf("%d ", snprintf(small, sizeof small, "%d", 123456789));
    printf("%s %d ", small, snprintf(NULL, 0, "%5s", ""));
    printf("%d ", snprintf(small, 1, "x") + small[0]);
    printf("%d ", putchar(256 + 'A') + putc('B', stdout) + fputc(-1, stdout));
    printf("%d ", puts("") + fputs("text", stdout));
    printf("%zu ", fwrite("abcdef", 2, 3, stdout) + fwrite("", 0, 3, stdout));
    printf("%d ", fprintf(stdout, "%d", 12) + dprintf(1, "%d", 345) + fflush(stdout));
    printf("%zd ", write(STDOUT_FILENO, "a\0b", 3));
    printf("%zd %zd\n", write(1, "", 0), write(77, "x", 1));
}
