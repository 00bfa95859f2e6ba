// A shared library, some of whose symbols its user replaces.
int shared_total = 5;
int *total_address = &shared_total;
_Thread_local int per_thread = 11;
static _Thread_local int calls;
__attribute__((visibility("hidden"))) int hidden = 100;
extern int from_user;

__attribute__((weak)) int replaced(void) { return -1; }

int step(int which) {
    switch (which) {
    case 0: return ++calls;
    case 1: return per_thread++;
    case 2: return shared_total += hidden;
    case 3: return from_user;
    case 4: return replaced();
    case 5: return *total_address;
    default: return 0;
    }
}

int (*step_address(void))(int) { return step; }
