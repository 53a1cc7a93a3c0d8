//! The types and macros of the standard headers. The library's functions need no header.

const PREDEFINED: &str = "#define __STDC__ 1\n#define __STDC_VERSION__ 201710L
#define __linux__ 1\n#define __unix__ 1\n#define __x86_64__ 1\n#define __LP64__ 1
#define __CHAR_BIT__ 8\n#define __INT_MAX__ 2147483647\n#define __LONG_MAX__ 9223372036854775807L
#define __LONG_LONG_MAX__ 9223372036854775807LL\n#define __SIZE_MAX__ 18446744073709551615UL";

const BASICS: &str = "#define NULL ((void *)0)\ntypedef unsigned long size_t;";

const SIGNED_SIZE: &str = "typedef long ssize_t;";

const STDDEF: &str = "typedef long ptrdiff_t;
#define offsetof(type, member) ((unsigned long)&((type *)0)->member)";

const STDIO: &str = "typedef struct _IO_FILE FILE;\n#define EOF (-1)\n#define BUFSIZ 8192
#define stdout ((FILE *)1)\n#define stderr ((FILE *)2)
#define _IOFBF 0\n#define _IOLBF 1\n#define _IONBF 2";

const STDLIB: &str = "#define EXIT_SUCCESS 0\n#define EXIT_FAILURE 1\n#define RAND_MAX 2147483647";

const UNISTD: &str = "#define STDIN_FILENO 0\n#define STDOUT_FILENO 1\n#define STDERR_FILENO 2
typedef long intptr_t;";

const STDBOOL: &str = "#define bool _Bool\n#define true 1\n#define false 0";

const ERRNO: &str = "#define errno __errno\nint __errno;
#define ENOMEM 12\n#define EINVAL 22\n#define EDOM 33\n#define ERANGE 34";

const ASSERT: &str = "#define static_assert _Static_assert
#ifdef NDEBUG\n#define assert(test) ((void)0)
#else\n#define assert(test) ((test) ? (void)0 : __assert(#test))\n#endif";

const LIMITS: &str = "#define CHAR_BIT 8
#define CHAR_MIN (-128)\n#define CHAR_MAX 127\n#define SCHAR_MIN (-128)\n#define SCHAR_MAX 127
#define UCHAR_MAX 255\n#define SHRT_MIN (-32768)\n#define SHRT_MAX 32767\n#define USHRT_MAX 65535
#define INT_MIN (-2147483647 - 1)\n#define INT_MAX 2147483647\n#define UINT_MAX 4294967295U
#define LONG_MIN (-LONG_MAX - 1L)\n#define LONG_MAX 9223372036854775807L
#define ULONG_MAX 18446744073709551615UL
#define LLONG_MIN (-LLONG_MAX - 1LL)\n#define LLONG_MAX 9223372036854775807LL
#define ULLONG_MAX 18446744073709551615ULL\n#define SSIZE_MAX LONG_MAX";

const SIZED: &str = "typedef signed char int8_t; typedef short int16_t; typedef int int32_t;
typedef long int64_t;";

const SYSTEM: &str = "typedef unsigned uint, u_int; typedef unsigned long ulong;
typedef unsigned short ushort; typedef unsigned char u_char; typedef long off_t;";

const STDINT: &str = "typedef unsigned char uint8_t; typedef unsigned short uint16_t;
typedef unsigned uint32_t; typedef unsigned long uint64_t; typedef long intptr_t;
typedef unsigned long uintptr_t; typedef long intmax_t; typedef unsigned long uintmax_t;
#define INT8_MIN (-128)\n#define INT8_MAX 127\n#define UINT8_MAX 255
#define INT16_MIN (-32768)\n#define INT16_MAX 32767\n#define UINT16_MAX 65535
#define INT32_MIN (-2147483647 - 1)\n#define INT32_MAX 2147483647\n#define UINT32_MAX 4294967295U
#define INT64_MIN (-INT64_MAX - 1)\n#define INT64_MAX 9223372036854775807L
#define UINT64_MAX 18446744073709551615UL\n#define SIZE_MAX UINT64_MAX
#define UINTPTR_MAX UINT64_MAX
#define INTPTR_MIN INT64_MIN\n#define INTMAX_MIN INT64_MIN\n#define PTRDIFF_MIN INT64_MIN
#define INTPTR_MAX INT64_MAX\n#define INTMAX_MAX INT64_MAX\n#define UINTMAX_MAX UINT64_MAX
#define PTRDIFF_MAX INT64_MAX\n#define INT32_C(n) n\n#define UINT32_C(n) n##U
#define INT64_C(n) n##L\n#define UINT64_C(n) n##UL";

const INTTYPES: &str = r#"#define PRId8 "d"
#define PRIu8 "u"
#define PRIx8 "x"
#define PRId16 "d"
#define PRIu16 "u"
#define PRIx16 "x"
#define PRId32 "d"
#define PRIi32 "i"
#define PRIu32 "u"
#define PRIx32 "x"
#define PRIX32 "X"
#define PRId64 "ld"
#define PRIi64 "li"
#define PRIu64 "lu"
#define PRIx64 "lx"
#define PRIX64 "lX"
#define PRIdPTR "ld"
#define PRIuPTR "lu"
#define PRIxPTR "lx""#;

/// The texts that make up a header; the empty name is what every file starts with. A header of
/// which the machine has nothing may be included, and what is used from it is refused by name.
pub fn parts(name: &str) -> Option<&'static [&'static str]> {
    Some(match name {
        "" => &[PREDEFINED],
        "assert.h" => &[ASSERT],
        "errno.h" | "sys/errno.h" => &[ERRNO],
        "inttypes.h" => &[SIZED, STDINT, INTTYPES],
        "limits.h" => &[LIMITS],
        "stdalign.h" => &["#define alignof _Alignof"],
        "stdbool.h" => &[STDBOOL],
        "stddef.h" => &[BASICS, STDDEF],
        "stdint.h" => &[SIZED, STDINT],
        "stdio.h" => &[BASICS, SIGNED_SIZE, STDIO],
        "stdlib.h" => &[BASICS, SIGNED_SIZE, SIZED, SYSTEM, STDLIB],
        "stdnoreturn.h" => &["#define noreturn _Noreturn"],
        "sys/types.h" | "sys/uio.h" => &[BASICS, SIGNED_SIZE, SIZED, SYSTEM],
        "unistd.h" => &[BASICS, SIGNED_SIZE, UNISTD],
        "string.h" | "strings.h" | "bsd/string.h" | "malloc.h" | "memory.h" | "time.h"
        | "locale.h" | "wchar.h" => &[BASICS],
        "ctype.h" | "fcntl.h" | "float.h" | "libgen.h" | "math.h" | "setjmp.h" | "signal.h"
        | "stdarg.h" | "sys/stat.h" | "sys/time.h" | "sys/wait.h" => &[],
        _ => return None,
    })
}
