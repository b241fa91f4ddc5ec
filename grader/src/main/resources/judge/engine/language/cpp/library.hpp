// Part of runtime.cpp: stands in for the parts of the C library that open files, or start threads and commands.
#pragma once
#include <dlfcn.h>

#include <atomic>

// A definition must promise what the library's declaration does.
#ifdef __GLIBC__
#define JUDGE_NOEXCEPT noexcept
#else
#define JUDGE_NOEXCEPT
#endif

namespace {

constexpr int roomy_threads = 16;
std::atomic<int> threads_started;

template <class Function>
Function* original(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

#ifdef JUDGE_LINUX
std::atomic<rlim_t> data_bytes;

void allow_data(rlim_t more) {
    rlimit data;
    getrlimit(RLIMIT_DATA, &data);
    rlim_t wanted = data_bytes += more;
    data.rlim_cur = wanted < data.rlim_max ? wanted : data.rlim_max;
    setrlimit(RLIMIT_DATA, &data);
}
#else
void allow_data(rlim_t) {}
#endif

// The path to open instead. A whole program may look for a local file and carry on without it, so it gets a name that
// no file has. A method has no such excuse.
const char* permitted(const char* path, const char* mode) {
    if (path && !std::strcmp(path, "/dev/stdin") && ftruncate(refused_read_file, 0) < 0) _exit(1);
    if (!path || (!std::strncmp(path, "/dev/", 5) && !std::strstr(path, ".."))) return path;
    char text[200];
    std::snprintf(text, sizeof text, "the file '%s'", path);
    if (!whole_program) fail("forbidden", text);
    int note = *mode == 'r' ? refused_read_file : refused_write_file;
    if (size_of(note) == 0) write_ending(note, "forbidden", text);
    return "";
}

}  // namespace

// The C++ streams call these too.
extern "C" FILE* fopen(const char* path, const char* mode) {
    return original<FILE*(const char*, const char*)>("fopen")(permitted(path, mode), mode);
}

#ifdef __GLIBC__
extern "C" FILE* fopen64(const char* path, const char* mode) {
    return fopen(path, mode);
}
#endif

extern "C" FILE* freopen(const char* path, const char* mode, FILE* stream) {
    return original<FILE*(const char*, const char*, FILE*)>("freopen")(permitted(path, mode), mode, stream);
}

// A thread's stack counts as data to Linux, but is no part of the memory limit. On macOS it would be only 512 KB.
extern "C" int pthread_create(pthread_t* thread, const pthread_attr_t* asked, void* (*code)(void*),
                              void* argument) JUDGE_NOEXCEPT {
    pthread_attr_t usual;
    pthread_attr_init(&usual);
    pthread_attr_setstacksize(&usual, threads_started++ < roomy_threads ? 32 << 20 : 8 << 20);
    const pthread_attr_t* attributes = asked ? asked : &usual;
    std::size_t stack_bytes = 0;
    pthread_attr_getstacksize(attributes, &stack_bytes);
    allow_data(stack_bytes);
    int error = original<int(pthread_t*, const pthread_attr_t*, void* (*)(void*), void*)>("pthread_create")(
        thread, attributes, code, argument);
    if (error == EAGAIN) fail("threads", "");
    return error;
}

// system() blocks every signal before it forks, so the filter's trap would end the case unexplained.
extern "C" int system(const char* command) {
    if (command && (!std::strcmp(command, "pause") || !std::strcmp(command, "PAUSE") || !std::strcmp(command, "cls")))
        return 0;
    fail("forbidden", "system");
}

#ifndef JUDGE_LINUX
// There is no filter of system calls to tell.
extern "C" pid_t fork() JUDGE_NOEXCEPT {
    if (stack_top) fail("forbidden", "a new process");
    return original<pid_t()>("fork")();
}
#endif
