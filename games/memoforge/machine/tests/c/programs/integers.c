#include <inttypes.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

#define SHOW(e) printf("%s = %lld (%zu, %d)\n", #e, (long long)(e), sizeof(e), (e) * 0 - 1 < 0)

static char narrow(long n) { return n; }
static unsigned short same(unsigned short n) { return n; }

int main(void)
{
    signed char sc = -128;
    unsigned char uc = 200;
    short s = -12345;
    unsigned short us = 65535;
    int i = -7;
    unsigned u = 4000000000u;
    long l = -5000000000;
    unsigned long ul = ULONG_MAX;
    long long ll = LLONG_MIN;
    bool b = 256;

    SHOW(2147483647); SHOW(2147483648); SHOW(0x7fffffff); SHOW(0x80000000); SHOW(0x100000000);
    SHOW(0xffffffffffffffff); SHOW(017777777777); SHOW(020000000000); SHOW(0b101); SHOW(0);
    SHOW(1u); SHOW(1l); SHOW(1UL); SHOW(1lu); SHOW(1ll); SHOW(1LLU); SHOW(4294967296u);
    SHOW('a'); SHOW('\377'); SHOW('\x7f'); SHOW('\0'); SHOW('\''); SHOW('"'); SHOW('\\'); SHOW('\e');
    SHOW(sc + uc); SHOW(-sc); SHOW(~uc); SHOW(+s); SHOW(!us); SHOW(us + us); SHOW(uc << 20);
    SHOW(i + u); SHOW(i < u); SHOW(i < l); SHOW(l < u); SHOW(l < ul); SHOW(ll < ul); SHOW(-u);
    SHOW(i / 2); SHOW(i % 2); SHOW(7 / i); SHOW(9 % i); SHOW(i / 2u); SHOW(u / i); SHOW(l % u);
    SHOW(i >> 1); SHOW(u >> 31); SHOW(u << 4); SHOW(l >> 40); SHOW(ul >> 63); SHOW(1 << uc % 31L);
    SHOW(i & u); SHOW(i | uc); SHOW(l ^ u); SHOW(~u); SHOW(~l); SHOW(u * u); SHOW(ul * ul);
    SHOW((char)uc); SHOW((unsigned char)sc); SHOW((short)us); SHOW((unsigned short)sc);
    SHOW((int)l); SHOW((unsigned)l); SHOW((long)u); SHOW((unsigned long)i); SHOW((bool)ll);
    SHOW(b); SHOW(b + b); SHOW(b ? i : u); SHOW(b ? sc : uc); SHOW(!b ? 1L : u); SHOW((i, uc));
    SHOW(narrow(0x1234580)); SHOW(same(-1)); SHOW(sizeof(int) - 5); SHOW(-1 < sizeof(int));
    SHOW(uc += 100); SHOW(uc -= 50); SHOW(sc--); SHOW(sc); SHOW(++sc); SHOW(us++); SHOW(--us);
    SHOW(s *= 100); SHOW(s /= -7); SHOW(s %= 100); SHOW(uc <<= 3); SHOW(sc >>= 2); SHOW(i /= 2u);
    SHOW(u &= l); SHOW(u |= sc); SHOW(l ^= u); SHOW(i += 4294967296L); SHOW(uc = 300);
    SHOW(b++); SHOW(b); SHOW(b--); SHOW(b--); SHOW(b); SHOW(b += 2); SHOW(b &= 2); SHOW(b = &i);
    SHOW(INT_MIN); SHOW(UINT_MAX); SHOW(LONG_MIN); SHOW(CHAR_MIN); SHOW(SHRT_MAX); SHOW(SIZE_MAX);
    SHOW(INT64_MIN); SHOW(UINT32_C(7)); SHOW((int8_t)200); SHOW((uint16_t)-1); SHOW(__INT_MAX__);
    SHOW(1 + 2 * 3 << 1 & 14 ^ 5 | 64); SHOW(1 < 2 == 3 > 4); SHOW(0 || 2 && 3); SHOW(10 - 3 - 2);
    SHOW(_Alignof(long)); SHOW(sizeof(long long int)); SHOW(sizeof(short unsigned));
    printf("%" PRId64 " %" PRIx32 "\n", (int64_t)l, (uint32_t)u);
    return 300;
}
