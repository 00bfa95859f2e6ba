#include <zstd.h>

#define FILE_SIZE 400000
#define LEVELS -2, 1, 3, 5, 8, 13, 17
#include "round_trip.h"

static size_t pack(Buffer to, Buffer from, int level) {
    size_t size = ZSTD_compress(to.bytes, to.size, from.bytes, from.size, level);
    return ZSTD_isError(size) ? 0 : size;
}

static size_t unpack(Buffer to, Buffer from) {
    size_t size = ZSTD_decompress(to.bytes, to.size, from.bytes, from.size);
    return ZSTD_isError(size) ? 0 : size;
}
