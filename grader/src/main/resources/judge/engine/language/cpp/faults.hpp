// Part of runtime.cpp: catches the ways in which a case can go wrong, and names them.
#pragma once
#include <cxxabi.h>
#include <signal.h>

#include <exception>
#include <typeinfo>

#ifdef JUDGE_LINUX
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#endif

namespace {

const char* stack_top;
// How far below its top a fault is the stack's. On macOS the program itself lies less than 2 GB below.
#ifdef __APPLE__
constexpr long long stack_reach = 1LL << 30;
#else
constexpr long long stack_reach = 4LL << 30;
#endif

#ifdef JUDGE_LINUX
struct Forbidden {
    unsigned number;
    const char* name;
};

const Forbidden forbidden_calls[] = {
    {SYS_socket, "a socket"}, {SYS_execve, "exec"},   {SYS_execveat, "exec"},
    {SYS_kill, "kill"},       {SYS_ptrace, "ptrace"}, {SYS_unlinkat, "the file system"},
#ifdef SYS_fork
    {SYS_fork, "fork"},       {SYS_vfork, "fork"},    {SYS_unlink, "the file system"},
#endif
};

// Keeps a case to one process, and turns an attempt at more into a verdict. The sandbox is what protects.
void forbid_system_calls() {
    sock_filter filter[32];
    unsigned short size = 0;
    filter[size++] = BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr));
    for (const Forbidden& call : forbidden_calls) {
        filter[size++] = BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call.number, 0, 1);
        filter[size++] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP);
    }
    // The flags of clone3 cannot be read from here; without it the C library falls back to clone.
    const unsigned clone3 = 435;
    filter[size++] = BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, clone3, 0, 1);
    filter[size++] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS);
    filter[size++] = BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone, 0, 3);
    filter[size++] = BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args));
    filter[size++] = BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, CLONE_THREAD, 1, 0);
    filter[size++] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP);
    filter[size++] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
    sock_fprog program{size, filter};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}

#else
void forbid_system_calls() {}
#endif

void on_signal(int number, siginfo_t* info, void*) {
#ifdef JUDGE_LINUX
    if (number == SIGSYS) {
        for (const Forbidden& call : forbidden_calls) {
            if (static_cast<int>(call.number) == info->si_syscall) fail("forbidden", call.name);
        }
        fail("forbidden", "a new process");
    }
#endif
    if (number == SIGTERM) fail("stopped", "");
    if (number == SIGSEGV || number == SIGBUS) {
        // The handler has its own stack, so the overflowed one can be told by the address alone.
        long long depth = stack_top - static_cast<const char*>(info->si_addr);
        if (depth > 0 && depth < stack_reach) fail("overflow", "");
        if (errno == ENOMEM) fail("memory", "");
    }
    char text[4];
    std::snprintf(text, sizeof text, "%d", number);
    fail("signal", text);
}

void on_uncaught() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) std::abort();
    int ignored;
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, &ignored);
    char text[400];
    try {
        throw;
    } catch (const std::bad_array_new_length&) {
        fail("error", "std::bad_array_new_length: an array's size is negative or far too large");
    } catch (const std::bad_alloc&) {
        fail("memory", "");
    } catch (const std::exception& error) {
        std::snprintf(text, sizeof text, "%s: %s", name, error.what());
    } catch (...) {
        std::snprintf(text, sizeof text, "an exception of type %s", name);
    }
    fail("error", text);
}

// Set up once, in the parent; every case inherits it.
void catch_faults() {
    static char handler_stack[1 << 17];
    stack_top = static_cast<const char*>(__builtin_frame_address(0));
    stack_t stack{};
    stack.ss_sp = handler_stack;
    stack.ss_size = sizeof handler_stack;
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGSYS, SIGTERM})
        sigaction(number, &action, nullptr);
    std::set_terminate(on_uncaught);
}

}  // namespace
