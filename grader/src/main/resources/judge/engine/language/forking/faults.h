// Part of runtime.c: catches the ways in which a case can go wrong, and names them.
#pragma once
#include <signal.h>

#ifdef JUDGE_LINUX
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#endif

static const char* stack_top;
// How far below its top a fault is the stack's. On macOS the program itself lies less than 2 GB below.
#ifdef __APPLE__
static const long long stack_reach = 1LL << 30;
#else
static const long long stack_reach = 4LL << 30;
#endif

#ifdef JUDGE_LINUX
struct forbidden_call {
    unsigned number;
    const char* name;
};

static const struct forbidden_call forbidden_calls[] = {
    {SYS_socket, "a socket"}, {SYS_execve, "exec"},   {SYS_execveat, "exec"},
    {SYS_kill, "kill"},       {SYS_ptrace, "ptrace"}, {SYS_unlinkat, "the file system"},
#ifdef SYS_fork
    {SYS_fork, "fork"},       {SYS_vfork, "fork"},    {SYS_unlink, "the file system"},
#endif
};

// Keeps a case to one process, and turns an attempt at more into a verdict. The sandbox is what protects.
static void forbid_system_calls(void) {
    struct sock_filter filter[32];
    unsigned short size = 0;
    filter[size++] = (struct sock_filter)BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr));
    for (size_t i = 0; i < COUNT(forbidden_calls); i++) {
        filter[size++] = (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, forbidden_calls[i].number, 0, 1);
        filter[size++] = (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP);
    }
    // The flags of clone3 cannot be read from here; without it the C library falls back to clone.
    const unsigned clone3 = 435;
    filter[size++] = (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, clone3, 0, 1);
    filter[size++] = (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS);
    filter[size++] = (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone, 0, 3);
    filter[size++] = (struct sock_filter)BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args));
    filter[size++] = (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, CLONE_THREAD, 1, 0);
    filter[size++] = (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP);
    filter[size++] = (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
    struct sock_fprog program = {size, filter};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}

#else
static void forbid_system_calls(void) {}
#endif

static void on_signal(int number, siginfo_t* info, void* context) {
    (void)context;
#ifdef JUDGE_LINUX
    if (number == SIGSYS) {
        for (size_t i = 0; i < COUNT(forbidden_calls); i++) {
            if ((int)forbidden_calls[i].number == info->si_syscall) fail("forbidden", forbidden_calls[i].name);
        }
        fail("forbidden", "a new process");
    }
#endif
    if (number == SIGTERM) fail("stopped", "");
    if (number == SIGSEGV || number == SIGBUS) {
        // The handler has its own stack, so the overflowed one can be told by the address alone.
        long long depth = stack_top - (const char*)info->si_addr;
        if (depth > 0 && depth < stack_reach) fail("overflow", "");
    }
    // A null from malloc was followed, or Rust's runtime gave up on it.
    if ((number == SIGSEGV || number == SIGBUS || number == SIGABRT) && errno == ENOMEM) fail("memory", "");
    char text[4];
    snprintf(text, sizeof text, "%d", number);
    fail("signal", text);
}

static void catch_faults(void) {
    static char handler_stack[1 << 17];
    stack_top = __builtin_frame_address(0);
    stack_t stack = {0};
    stack.ss_sp = handler_stack;
    stack.ss_size = sizeof handler_stack;
    sigaltstack(&stack, NULL);
    struct sigaction action = {0};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGSYS, SIGTERM};
    for (size_t i = 0; i < COUNT(numbers); i++) sigaction(numbers[i], &action, NULL);
}
