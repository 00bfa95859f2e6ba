// Runs each random case for several rounds, and prints what it stores.
#include <string.h>

#include "runtime.h"

extern const struct {
    void (*run)(int round, char *out);
    int bytes;
} cases[];
extern const int rounds;

static _Alignas(16) char out[1 << 22];

int main(void) {
    for (int i = 0; cases[i].run; i++) {
        size_t bytes = cases[i].bytes;
        memset(out, 0, rounds * bytes);
        for (int round = 0; round < rounds; round++) cases[i].run(round, out + round * bytes);
        emit(out, rounds * bytes);
    }
}
