// The main function of every compressor's driver: packs a made-up file at several levels, and unpacks it again.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    unsigned char *bytes;
    size_t size;
} Buffer;

// Each gives the size of its output, or zero if it fails.
static size_t pack(Buffer to, Buffer from, int level);
static size_t unpack(Buffer to, Buffer from);

static uint32_t next_random(void) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return state >> 33;
}

// A server's log, in which some fields repeat and some do not, with a stretch of noise now and then.
static Buffer make_file(size_t size) {
    static const char *const verbs[] = {"GET", "GET", "GET", "POST", "PUT", "DELETE"};
    static const char *const places[] = {"index", "search", "account/settings", "static/logo", "api/v2/orders", "help"};
    char *text = malloc(size + 512);
    size_t length = 0;
    for (unsigned time = 0; length < size; time += next_random() % 900) {
        const char *verb = verbs[next_random() % 6], *place = places[next_random() % 6];
        unsigned host = next_random() % 40, item = next_random() % 5000;
        length += sprintf(text + length, "%09u node-%u %s /%s?item=%u %u\n", time, host, verb, place, item, 200 + item % 3);
        for (unsigned noise = next_random() % 50 ? 0 : 200; noise > 0; noise--) {
            text[length++] = next_random();
        }
    }
    return (Buffer){(unsigned char *)text, size};
}

static uint64_t checksum(Buffer buffer) {
    uint64_t sum = 0;
    for (size_t at = 0; at < buffer.size; at++) {
        sum = sum * 1000003 + buffer.bytes[at];
    }
    return sum;
}

int main(int count, char **arguments) {
    int rounds = count > 1 ? atoi(arguments[1]) : 1;
    Buffer file = make_file(FILE_SIZE), room = {malloc(2 * FILE_SIZE), 2 * FILE_SIZE}, copy = {malloc(FILE_SIZE), FILE_SIZE};
    const int levels[] = {LEVELS};
    for (int round = 0; round < rounds; round++) {
        for (size_t index = 0; index < sizeof levels / sizeof *levels; index++) {
            Buffer packed = {room.bytes, pack(room, file, levels[index])};
            memset(copy.bytes, 0, copy.size);
            if (unpack(copy, packed) != file.size || memcmp(copy.bytes, file.bytes, file.size) != 0) {
                fprintf(stderr, "level %d does not give the file back\n", levels[index]);
                return 1;
            }
            printf("level %d: %zu bytes, %llx\n", levels[index], packed.size, (unsigned long long)checksum(packed));
        }
    }
}
