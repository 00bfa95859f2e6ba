// What a test program needs beyond the C library's pure functions, with no operating system but `write` and `exit`.
#include <elf.h>
#include <stdbool.h>
#include <string.h>

#include "runtime.h"

#if __SIZEOF_POINTER__ == 8
#define ELF(type) Elf64_##type
#else
#define ELF(type) Elf32_##type
#endif

int main(void);
extern const ELF(Ehdr) __ehdr_start;

static _Alignas(4096) char thread_block[1 << 20];
static int failures;

void start(void) {
    const char *image = (const char *)&__ehdr_start;
    const ELF(Phdr) *segments = (const void *)(image + __ehdr_start.e_phoff);
    for (int i = 0; i < __ehdr_start.e_phnum; i++)
        if (segments[i].p_type == PT_TLS) memcpy(thread_block, (const void *)segments[i].p_vaddr, segments[i].p_filesz);
    set_thread_block(thread_block);
    int status = main();
    system_exit(status || failures);
}

void emit(const void *bytes, size_t size) {
    for (long done; size > 0; size -= done, bytes = (const char *)bytes + done)
        if ((done = system_write(bytes, size)) <= 0) system_exit(1);
}

void fail(const char *what) {
    emit(what, strlen(what));
    emit("\n", 1);
    failures++;
}

// The library's approximations differ between machines. These stand-ins tell which function got which arguments.
#define STAND_IN(name, k) \
    float name##f(float x) { return x + k; } \
    double name(double x) { return x - k; }
STAND_IN(sin, 1) STAND_IN(cos, 2) STAND_IN(tan, 3) STAND_IN(atan, 4) STAND_IN(tanh, 5)
STAND_IN(exp, 6) STAND_IN(exp2, 7) STAND_IN(log, 8) STAND_IN(log10, 9)
float powf(float x, float y) { return x - y; }
double pow(double x, double y) { return y - x; }
float atan2f(float x, float y) { return x / y; }
double atan2(double x, double y) { return y / x; }

// Picolibc 1.8 lacks `roundeven`, and its `trunc` and `ceil` are sometimes wrong.
#define ROUNDING(T, f) \
    T rint##f(T); \
    T roundeven##f(T x) { return rint##f(x); } \
    T trunc##f(T x) { return __builtin_fabs##f(x) < 0x1p60f ? __builtin_copysign##f((long long)x, x) : x; } \
    T floor##f(T x) { return trunc##f(x) > x ? trunc##f(x) - 1 : trunc##f(x); } \
    T ceil##f(T x) { return -floor##f(-x); }
ROUNDING(float, f) ROUNDING(double, )

// There is one thread, so atomic operations are plain ones.
#define NAMED(name, n) __asm__("__atomic_" #name "_" #n)
#define UPDATE(name, n, T, value) \
    T name##n(T *p, T v) NAMED(name, n); \
    T name##n(T *p, T v) { T old = *p; *p = value; return old; }
#define ATOMICS(n, T) \
    T load##n(T *p) NAMED(load, n); \
    T load##n(T *p) { return *p; } \
    bool swap##n(T *p, T *seen, T v) NAMED(compare_exchange, n); \
    bool swap##n(T *p, T *seen, T v) { return *p == *seen ? (*p = v, true) : (*seen = *p, false); } \
    UPDATE(store, n, T, v) UPDATE(exchange, n, T, v) UPDATE(fetch_add, n, T, old + v) \
    UPDATE(fetch_sub, n, T, old - v) UPDATE(fetch_and, n, T, old & v) UPDATE(fetch_nand, n, T, ~(old & v)) \
    UPDATE(fetch_or, n, T, old | v) UPDATE(fetch_xor, n, T, old ^ v)
ATOMICS(1, unsigned char) ATOMICS(2, unsigned short) ATOMICS(4, unsigned) ATOMICS(8, unsigned long long)
#ifdef __SIZEOF_INT128__
ATOMICS(16, unsigned __int128)
#else
// `llc` sometimes calls these, which no 32-bit library has.
#define DIVISION(name, T, op) T name(T a, T b) { return a op b; }
DIVISION(__divti3, _BitInt(128), /) DIVISION(__udivti3, unsigned _BitInt(128), /)
DIVISION(__modti3, _BitInt(128), %) DIVISION(__umodti3, unsigned _BitInt(128), %)
#endif
