// Inline assembly with each kind of operand.
#include "../runtime.h"

static volatile long three = 3, five = 5;
static int table[4] = {10, 20, 30, 40};

__asm__(".text\nplus_nine: addi a0, a0, 9\n ret");
long plus_nine(long);

static void registers(void) {
    long a = three, b = five, x, y;
    __asm__("sub %0, %1, %2" : "=r"(x) : "r"(a), "r"(b));
    CHECK(x == -2);
    __asm__("add %0, %0, %2" : "=r"(x) : "0"(a), "r"(b));
    CHECK(x == 8 && a == 3);
    __asm__("li %0, 100\n add %0, %0, %1\n add %0, %0, %2" : "=&r"(x) : "r"(three), "r"(five));
    CHECK(x == 108);
    x = a, y = a;
    __asm__("addi %0, %0, 1\n add %1, %1, %2\n add %0, %0, %2" : "+&r"(x), "+&r"(y) : "r"(a));
    CHECK(x == 7 && y == 6 && a == 3);
    __asm__("li %0, 1\n li %1, 2" : "=r"(x), "=r"(y));
    CHECK(y == 2);
    signed char byte;
    __asm__("addi %0, %1, 252" : "=r"(byte) : "r"(a));
    CHECK(byte == -1);
    __asm__("add %0, %1, %z2" : "=r"(x) : "r"(a), "rJ"(0));
    CHECK(x == 3);
}

static void fixed_registers(void) {
    long a = three, b = five;
    register long first __asm__("a3") = a, second __asm__("s4") = b, result __asm__("t2");
    __asm__("sub t2, a3, s4" : "=r"(result) : "r"(first), "r"(second));
    CHECK(result == -2);
    register long scratch __asm__("t6") = a;
    __asm__("addi t6, t6, 1" : "+r"(scratch));
    CHECK(scratch == 4);
    __asm__ volatile("li ra, 0; li t0, 0; li t6, 0; li a0, 0; li a1, 0; li a7, 0; li s1, 0; li s2, 0; li s11, 0"
                     :
                     :
                     : "ra", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "a0", "a1", "a2", "a3", "a4", "a5", "a6", "a7",
                       "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11");
    CHECK(a == 3 && b == 5);
}

static void memory(void) {
    int local[600], x;
    __asm__("lw %0, %1" : "=r"(x) : "m"(table[2]));
    CHECK(x == 30);
    __asm__("sw %1, %0" : "=m"(local[599]) : "r"(x));
    __asm__("lw t0, %0\n addi t0, t0, 1\n sw t0, %0" : "+m"(local[599]) : : "t0");
    CHECK(local[599] == 31);
    __asm__ volatile("sw %1, 4(%0)" : : "r"(table), "r"(77) : "memory");
    CHECK(table[1] == 77);
#ifdef __riscv_atomic
    __asm__("amoadd.w %0, %2, %1" : "=r"(x), "+A"(table[3]) : "r"(2));
    CHECK(x == 40 && table[3] == 42);
#endif
}

static void immediates(void) {
    long x;
    __asm__("addi %0, %1, %2\n slli %0, %0, %3" : "=&r"(x) : "r"(three), "I"(-2048), "K"(4));
    CHECK(x == -2045 * 16);
    __asm__("li %0, %1" : "=r"(x) : "i"(0x12345678));
    CHECK(x == 0x12345678);
    __asm__("add%i2 %0, %1, %2" : "=r"(x) : "r"(three), "rI"(7));
    CHECK(x == 10);
    __asm__("add%i2 %0, %1, %2" : "=r"(x) : "r"(three), "rI"(7000));
    CHECK(x == 7003);
    __asm__("lla %0, %1" : "=r"(x) : "i"(&table[2]));
    CHECK(x == (long)&table[2]);
}

static void labels(void) {
    for (int i = 0; i < 2; i++) {
        long count = five, sum = 0;
        __asm__("1: add %0, %0, %1\n addi %1, %1, -1\n bnez %1, 1b\n j .Lend%=\n li %0, 0\n.Lend%=:"
                : "+r"(sum), "+r"(count));
        CHECK(sum == 15);
    }
    CHECK(plus_nine(three) == 12);
}

static void floats(void) {
    float single = three;
    unsigned bits;
    __asm__("mv %0, %1" : "=r"(bits) : "r"(single));
    CHECK(bits == 0x40400000);
#if __riscv_flen >= 32
    __asm__("fmul.s %0, %0, %1" : "+f"(single) : "f"(0.5f));
    CHECK(single == 1.5f);
#endif
#if __riscv_flen >= 64
    double kept = five, wide;
    __asm__("fcvt.d.s fa5, %1\n fadd.d %0, fa5, %2" : "=f"(wide) : "f"(single), "f"(kept) : "fa5", "fs0");
    CHECK(wide == 6.5 && kept == 5);
#endif
}

int main(void) {
    static void (*volatile const groups[])(void) = {registers, fixed_registers, memory, immediates, labels, floats};
    for (unsigned i = 0; i < sizeof groups / sizeof *groups; i++) groups[i]();
}
