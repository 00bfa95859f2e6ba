#include "../runtime.h"

__asm__(".globl _start\n_start: tail start");

static long system_call(long number, long first, long second, long third) {
    register long a0 __asm__("a0") = first, a1 __asm__("a1") = second, a2 __asm__("a2") = third;
    register long a7 __asm__("a7") = number;
    __asm__ volatile("ecall" : "+r"(a0) : "r"(a1), "r"(a2), "r"(a7) : "memory");
    return a0;
}

long system_write(const void *bytes, size_t size) { return system_call(64, 1, (long)bytes, size); }

void system_exit(int status) {
    for (;;) system_call(93, status, 0, 0);
}

void set_thread_block(char *block) { __asm__ volatile("mv tp, %0" : : "r"(block)); }
