#include <assert.h>
#include <pthread.h>

extern int shared_total, *total_address;
extern _Thread_local int per_thread;
int step(int), (*step_address(void))(int);

int from_user = 9;
int replaced(void) { return 42; }

static void *use_thread_locals(void *unused) {
    assert(step(0) == 1 && step(0) == 2 && step(1) == 11 && per_thread == 12);
    return unused;
}

int main(void) {
    pthread_t thread;
    use_thread_locals(0);
    assert(pthread_create(&thread, 0, use_thread_locals, 0) == 0 && pthread_join(thread, 0) == 0);
    assert(step(2) == 105 && shared_total == 105 && total_address == &shared_total && step(5) == 105);
    assert(step(3) == 9 && step(4) == 42 && step_address() == step);
}
