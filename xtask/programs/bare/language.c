// What C reaches and random IR does not: thread-locals, the stack's own addresses, and unusual symbols and jumps.
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include "runtime.h"

#define OPAQUE __attribute__((noinline, optnone))

static volatile int three = 3;

_Thread_local int counter = 7;
static _Thread_local _Alignas(64) long long far[700];
__attribute__((tls_model("initial-exec"))) _Thread_local short initial = -2;
__attribute__((tls_model("local-exec"))) _Thread_local char letters[] = "abc";

extern int absent __attribute__((weak));
void missing(void) __attribute__((weak));
extern _Thread_local int other_name __attribute__((alias("counter")));

OPAQUE static uintptr_t address(const volatile void *pointer) { return (uintptr_t)pointer; }

static void symbols(void) {
    far[699] = counter += three;
    CHECK(*(long long *)address(&far[699]) == 10 && address(far) % 64 == 0);
    CHECK(initial == -2 && letters[three - 1] == 'c' && other_name == 10);
    CHECK(!address(&absent) && !missing);
}

OPAQUE static long sum(int count, ...) {
    va_list list, copy;
    va_start(list, count);
    va_copy(copy, list);
    long total = 0;
    for (int i = 0; i < count; i++) total += va_arg(list, int) + 100 * va_arg(copy, int);
    return total;
}

static void growing_frames(void) {
    _Alignas(128) volatile char aligned[5000];
    uintptr_t first = 0;
    for (int i = 0; i < 4; i++) {
        volatile int row[three + 20];
        row[0] = row[three + 19] = aligned[4999] = i;
        CHECK(sum(11, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11) == 6666);
        CHECK(row[0] == i && row[three + 19] == i && aligned[4999] == i && address(aligned) % 128 == 0);
        first = first ? first : address(row);
        CHECK(address(row) == first);
    }
}

__attribute__((noinline)) static void *caller_frame(void) { return __builtin_frame_address(1); }
__attribute__((noinline)) static char *return_point(void) { return three ? __builtin_return_address(0) : 0; }

static void frame_addresses(void) {
    CHECK(address(return_point()) - address((void *)frame_addresses) < 200);
    CHECK(caller_frame() == __builtin_frame_address(0));
}

static jmp_buf landing;

OPAQUE static void jump_back(long value) { longjmp(landing, value); }

static void long_jumps(void) {
    int kept = three * 5;
    volatile int visits = 0;
    if (setjmp(landing) < 3) jump_back(++visits + sum(0));
    CHECK(visits == 3 && kept == 15);
}

static long count_down(long n, long total);

__attribute__((noinline)) static long bounce(long n, long total) {
    __attribute__((musttail)) return count_down(n - 1, total + 2);
}

__attribute__((noinline)) static long count_down(long n, long total) {
    if (n == 0) return total;
    __attribute__((musttail)) return bounce(n, total);
}

static void tail_calls(void) { CHECK(count_down(three * 1000000, 0) == 6000000); }

static void label_differences(void) {
    static const int offsets[] = {&&one - &&one, &&two - &&one};
    int total = 0;
    goto *(&&one + offsets[three - 2]);
one:
    total += three;
two:
    CHECK(total == 0);
}

static void builtins(void) {
    static const char *const words[] = {"zero", "one", "two", "three"};
    char buffer[40];
    __builtin_prefetch(buffer);
    CHECK(words[three][1] == 'h' && !__builtin_constant_p(three));
    CHECK(address(__builtin_align_down(buffer + three + 20, 16)) == (address(buffer) + 23) / 16 * 16);
    CHECK(__builtin_object_size((void *)address(buffer), 0) == (size_t)-1);
    CHECK(__builtin_canonicalize(three / 2.0) == 1.5);
    CHECK(__builtin_signbit(__builtin_fminimum_numl(three * 0.0L, three * -0.0L)));
    CHECK(__builtin_signbit(__builtin_fminimum_numl(three * -0.0L, three * 0.0L)));
}

int main(void) {
    static void (*volatile const groups[])(void) = {symbols,    growing_frames,    frame_addresses, long_jumps,
                                                    tail_calls, label_differences, builtins};
    for (unsigned i = 0; i < sizeof groups / sizeof *groups; i++) groups[i]();
}
