#include <stdio.h>
#include "stdlib.h"
  #  define TEN 10 /* a comment */
#define TWICE(x) ((x) + (x))
#define CARELESS(x) x * x
#define TEXT(x) #x
#define EXPANDED(x) TEXT(x)
#define JOIN(a, b) a##b
#define THREE(a, b, c) a ## b ## c
#define SAY(format, ...) printf(format "\n", ##__VA_ARGS__)
#define ALL(...) #__VA_ARGS__
#define APPLY(f, x) f(x)
#define NOTHING
#define CALL() 7
#define SPACED (1)
#define SWAP(a, b) do { \
        int t = a; \
        a = b, b = t; \
    } while (0)
#define COLOURS(X) X(red) X(green)
#define AS_NAME(name) name,
#define AS_TEXT(name) #name,
#define ping pong + 1
#define pong ping * 2
#

#if TEN > 5 && defined(TWICE) && !defined MISSING && MISSING == 0
# if 0
   it's @ anything
#  error never
#  if 1 / 0
#  endif
# elif -1 < 0u
#  define BRANCH 1
# elif 'a' == 97 && (1 ? 2 : 1 / 0) << 40 > 0x7fffffff && (0 && 1 / 0) == 0
#  define BRANCH 2
# else
#  define BRANCH 3
# endif
#endif
#undef TEN
#ifndef TEN
#define TEN 11
#endif

enum { COLOURS(AS_NAME) count };

int main(void)
{
    int a = 1, b = 2, JOIN(a, b) = 3, TWICE = 4; // a comment that goes on \
    a = 100;
    const char *names[] = {COLOURS(AS_TEXT)};
    SWAP(a, b);
    SAY("%d %d %d %d", TWICE(TWICE(TEN)), CARELESS(1 + 2), ab, TWICE);
    SAY("none");
    SAY("%s|%s|%s|%s", TEXT(TEN), EXPANDED(TEN), TEXT( a  +"q\n" '\'' ), ALL(1, (2,3)));
    SAY("%s|%s|%s", EXPANDED(ping), EXPANDED(THREE(, x, )), EXPANDED(JOIN(,)NOTHING));
    SAY("%d %d %d %d", APPLY(TWICE, a), CALL() NOTHING + SPACED, THREE(1, 2, 3), a JOIN(<, <) 2);
    SAY("%d %s %d %s %s", BRANCH, names[green], count, __FILE__, "/* kept */ // too");
    printf("%d %d\n", __LINE__, TWICE
        (-a)-/**/-b);
    return EXIT_FAILURE;
}
