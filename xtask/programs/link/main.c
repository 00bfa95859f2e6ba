// Uses each thing that a linker must get right, with `other.c`. It needs only what `dagsmith link` supplies.

#include <stdint.h>

int putchar(int);
long write(int, const void *, unsigned long);

static void say(const char *text) {
    while (*text) putchar(*text++);
}

#define CHECK(condition) ((condition) ? (void)0 : say("failed: " #condition "\n"))

extern int data, zeros[5000];
extern _Thread_local int thread_data;
static _Thread_local _Alignas(64) volatile long long thread_zeros;
__attribute__((common)) char shared[3];
char *shared_there(void);

__attribute__((weak)) int replaced(void) { return 1; }
__attribute__((weak)) extern int absent;
int aligned(int), choose(int), dispatch(int), renamed(int);

__attribute__((used, section("listed"))) static const int listed_here = 20;
extern const int __start_listed[], __stop_listed[];

__attribute__((constructor)) static void third(void) { say("3"); }
__attribute__((constructor(101))) static void first(void) { say("1"); }
__attribute__((destructor(101))) static void sixth(void) { say("6\n"); }

// What a small machine computes through the runtime library.
static void arithmetic(void) {
    volatile uint64_t large = 0x123456789abcdef;
    volatile double half = 0.5;
    CHECK(large / 1000003 == 0x123456789abcdef / 1000003);
    CHECK((int)(half * 7 + half) == 4);
    volatile int size = sizeof zeros;
    __builtin_memset(zeros, 1, size);
    CHECK(zeros[4999] == 0x01010101);
}

int main(void) {
    write(1, "4", 1);
    CHECK(data == 11 && zeros[0] == 0 && zeros[4999] == 0);
    thread_zeros += thread_data++;
    CHECK(thread_zeros == 12 && thread_data == 13);
    volatile uintptr_t address = (uintptr_t)&thread_zeros;
    CHECK(address % 64 == 0);
    address = (uintptr_t)shared;
    CHECK(address == (uintptr_t)shared_there() && address % 32 == 0);
    CHECK(replaced() == 2 && !&absent);
    address = (uintptr_t)aligned;
    CHECK(address % 128 == 0 && aligned(1) == 12 && renamed(2) == 13);
    CHECK(choose(0) + choose(3) + choose(5) + choose(9) == 12 + 33 + 3 - 1);
    CHECK(dispatch(0) == 11 && dispatch(1) == 22);
    CHECK(__stop_listed - __start_listed == 2 && __start_listed[0] + __start_listed[1] == 50);
    arithmetic();
    return 42;
}
