#include <bzlib.h>

#define FILE_SIZE 300000
#define LEVELS 1, 9
#include "round_trip.h"

static size_t pack(Buffer to, Buffer from, int level) {
    unsigned size = to.size;
    int status = BZ2_bzBuffToBuffCompress((char *)to.bytes, &size, (char *)from.bytes, from.size, level, 0, 0);
    return status == BZ_OK ? size : 0;
}

static size_t unpack(Buffer to, Buffer from) {
    // The two decoders take turns.
    static int saves_memory;
    saves_memory = !saves_memory;
    unsigned size = to.size;
    int status = BZ2_bzBuffToBuffDecompress((char *)to.bytes, &size, (char *)from.bytes, from.size, saves_memory, 0);
    return status == BZ_OK ? size : 0;
}
