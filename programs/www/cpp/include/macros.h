// With the library's own macros, these are expanded in a program before it is parsed. See dialect.h.
#define ONLINE_JUDGE 1
#define _Bool bool
#define restrict __restrict
#define __gcd _bv_gcd
#define malloc(bytes) _bv_malloc(bytes)
#define calloc(count, size) _bv_calloc(count, size)
#define realloc(old, bytes) _bv_realloc(old, bytes)
#define free(first) _bv_free(first)
#define system(command) _bv_system(command)
#define freopen(name, mode, stream) _bv_freopen(name, mode, stream)

// `long` has 32 bits here, so source/preprocess.ts makes it `long long`.
#undef LONG_MAX
#undef LONG_MIN
#undef ULONG_MAX
#define LONG_MAX LLONG_MAX
#define LONG_MIN LLONG_MIN
#define ULONG_MAX ULLONG_MAX
#define stol stoll
#define stoul stoull
#define atol atoll
#define strtol strtoll
#define labs llabs
