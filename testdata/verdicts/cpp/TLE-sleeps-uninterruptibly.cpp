// expect: slept
#include <sched.h>
#include <unistd.h>

alignas(16) char own_stack[1 << 16];

bool firstWillWin(int n) {
    int flags = CLONE_VM | CLONE_SIGHAND | CLONE_THREAD | CLONE_VFORK;
    clone([](void*) { return (int)sleep(30); }, own_stack + sizeof own_stack, flags, nullptr);
    return n % 3 != 0;
}
