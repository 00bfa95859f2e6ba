#include <lz4frame.h>

#define FILE_SIZE 1000000
#define LEVELS -3, 0, 2, 4, 9, 11
#include "round_trip.h"

static size_t pack(Buffer to, Buffer from, int level) {
    LZ4F_preferences_t wanted = {.compressionLevel = level, .frameInfo.contentChecksumFlag = LZ4F_contentChecksumEnabled};
    size_t size = LZ4F_compressFrame(to.bytes, to.size, from.bytes, from.size, &wanted);
    return LZ4F_isError(size) ? 0 : size;
}

static size_t unpack(Buffer to, Buffer from) {
    LZ4F_dctx *context;
    LZ4F_createDecompressionContext(&context, LZ4F_VERSION);
    size_t missing = LZ4F_decompress(context, to.bytes, &to.size, from.bytes, &from.size, NULL);
    LZ4F_freeDecompressionContext(context);
    return missing ? 0 : to.size;
}
