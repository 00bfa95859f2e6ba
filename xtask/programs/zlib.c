#include <zlib.h>

#define FILE_SIZE 1000000
#define LEVELS 0, 1, 4, 6, 9
#include "round_trip.h"

static size_t pack(Buffer to, Buffer from, int level) {
    uLongf size = to.size;
    printf("crc %lx, ", crc32(level, from.bytes, from.size));
    return compress2(to.bytes, &size, from.bytes, from.size, level) == Z_OK ? size : 0;
}

static size_t unpack(Buffer to, Buffer from) {
    uLongf size = to.size;
    return uncompress(to.bytes, &size, from.bytes, from.size) == Z_OK ? size : 0;
}
