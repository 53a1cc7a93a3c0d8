#include <stdio.h>
#include <unistd.h>

int main(void)
{
    printf("first, and seen second\n");
    write(1, "second\n", 7);
    fflush(stdout);
    for (int i = 0; i < 1500; i++) {
        printf("%d,", i * i);
        if (i % 100 == 0)
            write(1, "<write>", 7);
    }
    fflush(NULL);
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("a line\nand a half");
    write(1, "|", 1);
    putchar('\n');
    printf("left for exit");
    dprintf(1, "direct ");
    return 0;
}
