// The second half of `main.c`.

int putchar(int);

int data = 11, zeros[5000];
_Thread_local int thread_data = 12;
__attribute__((common, aligned(32))) char shared[40];

char *shared_there(void) { return shared; }
int replaced(void) { return 2; }
__attribute__((aligned(128))) int aligned(int x) { return x + data; }
__attribute__((alias("aligned"))) int renamed(int);

int choose(int x) {
    switch (x) {
    case 0: return data + 1;
    case 1: return data - 7;
    case 2: return data << 2;
    case 3: return data * 3;
    case 4: return data ^ 5;
    case 5: return data & 7;
    default: return -1;
    }
}

int dispatch(int x) {
    static const int distances[] = {&&once - &&once, &&twice - &&once};
    goto *(&&once + distances[x]);
once:
    __asm__ volatile(".p2align 4");
    return data;
twice:
    __asm__ volatile(".pushsection listed, \"a\"\n.p2align 2\n.4byte 30\n.popsection");
    return 2 * data;
}

__attribute__((constructor(200))) static void second(void) { putchar('2'); }
__attribute__((destructor)) static void fifth(void) { putchar('5'); }
