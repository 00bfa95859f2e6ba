#include <stddef.h>

// Writes to standard output.
void emit(const void *bytes, size_t size);
// Prints a line, and makes the program fail when it ends.
void fail(const char *what);

#define CHECK(condition) ((condition) ? (void)0 : fail(#condition))

// Each architecture's `start.c` defines these, and an entry point that calls `start`.
long system_write(const void *bytes, size_t size);
_Noreturn void system_exit(int status);
void set_thread_block(char *block);
