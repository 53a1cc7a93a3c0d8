#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

static int say(int n) { printf("<%d>", n); return n; }
static int odd(unsigned n);
static int even(unsigned n) { return n == 0 || odd(n - 1); }
static int odd(unsigned n) { return n != 0 && even(n - 1); }
static long fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
static int three(int a, int b, int c) { return a * 100 + b * 10 + c; }
static inline void early(int n) { if (n) return; say(-1); };
static int sometimes(int n) { if (n) return n; }
static _Noreturn void leave(int __attribute__((unused)) why) { exit(-2); }

static void classify(long n)
{
    switch (n) {
        int shared;
    case -1:
    case 1 ? 2 : 3:
        say(1);
    default:
        shared = 2;
        say(shared);
        break;
    case 'a' + 1: {
        say(3);
        if (n)
            break;
        say(4);
    }
    case 5000000000:
        int declared = 5;
        say(declared);
    case 7:
    }
}

static void unrolled(int count)
{
    int rounds = (count + 2) / 3;
    switch (count % 3)
    case 0: do { say(0);
    case 2:      say(2);
    case 1:      say(1);
            } while (--rounds > 0);
}

int main(int argc, char **argv)
{
    long values[] = {-1, 2, 3, 'b', 5000000000, 7};
    for (int i = 0; i < 6; i++)
        classify(values[i]);
    unrolled(4);
    switch ((unsigned char)argc - 2) { case 255: say(255); case -1: say(-1); }
    switch (argc) {}
    for (int i = 0, j = 9; i < j; i++, j--) {
        switch (i) { case 1: continue; case 2: break; }
        for (;;) { int i = j; if (say(i)) break; }
    }
    int n = 0;
    do { if (++n == 2) continue; say(n); } while (n < 3);
    while (n--) ;
    if (n) if (!n) say(1); else say(2);
again:
    for (int i = 0; i < 3; i++)
        for (int j = 0, *p = &j; j < 3; j++) {
            if (n++ < 0) goto again;
            if (i * *p == 2) goto out;
        }
out:
    goto in;
    while (n < 12) { say(0);
in:     n += 3; }
    say(0) && say(1); say(2) || say(3); say(0) || say(4) && say(5); n ? say(6) : say(7);
    n ? early(0) : (void)0;
    sometimes(0);
    int a, b, c;
    a = b = c = (say(8), say(9));
    printf(" %d %d %zu\n", three(say(1), say(2), say(3)), a + b + c + n, sizeof say(0));
    printf("%d %ld %d %s\n", even(1001), fibonacci(15), argv[argc] == NULL, argv[0]);
    assert(n > 0);
    leave(1);
}
