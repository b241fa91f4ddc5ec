// Part of runtime.c: stands in for the parts of the C library that open files, or start threads and commands.
#pragma once
#include <dlfcn.h>

static const int roomy_threads = 16;
static int threads_started;

#define ORIGINAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

#ifdef JUDGE_LINUX
static rlim_t data_bytes;

static void allow_data(rlim_t more) {
    struct rlimit data;
    getrlimit(RLIMIT_DATA, &data);
    rlim_t wanted = __atomic_add_fetch(&data_bytes, more, __ATOMIC_RELAXED);
    data.rlim_cur = wanted < data.rlim_max ? wanted : data.rlim_max;
    setrlimit(RLIMIT_DATA, &data);
}
#else
static void allow_data(rlim_t more) {
    (void)more;
}
#endif

// The path to open instead. A whole program may look for a local file and carry on without it, so it gets a name that
// no file has. A method has no such excuse.
static const char* permitted(const char* path, const char* mode) {
    if (path && !strcmp(path, "/dev/stdin") && ftruncate(refused_read_file, 0) < 0) _exit(1);
    if (!path || (!strncmp(path, "/dev/", 5) && !strstr(path, ".."))) return path;
    char text[200];
    snprintf(text, sizeof text, "the file '%s'", path);
    if (!whole_program) fail("forbidden", text);
    int note = *mode == 'r' ? refused_read_file : refused_write_file;
    if (size_of(note) == 0) write_ending(note, "forbidden", text, 0);
    return "";
}

// The C++ streams call these too.
FILE* fopen(const char* path, const char* mode) {
    return ORIGINAL(fopen)(permitted(path, mode), mode);
}

#ifdef __GLIBC__
FILE* fopen64(const char* path, const char* mode) {
    return fopen(path, mode);
}
#endif

FILE* freopen(const char* path, const char* mode, FILE* stream) {
    return ORIGINAL(freopen)(permitted(path, mode), mode, stream);
}

// A thread's stack counts as data to Linux, but is no part of the memory limit. On macOS it would be only 512 KB.
int pthread_create(pthread_t* thread, const pthread_attr_t* asked, void* (*code)(void*), void* argument) {
    pthread_attr_t usual;
    pthread_attr_init(&usual);
    int before = __atomic_fetch_add(&threads_started, 1, __ATOMIC_RELAXED);
    pthread_attr_setstacksize(&usual, before < roomy_threads ? 32 << 20 : 8 << 20);
    const pthread_attr_t* attributes = asked ? asked : &usual;
    size_t stack_bytes = 0;
    pthread_attr_getstacksize(attributes, &stack_bytes);
    allow_data(stack_bytes);
    int error = ORIGINAL(pthread_create)(thread, attributes, code, argument);
    if (error == EAGAIN) fail("threads", "");
    return error;
}

// system() blocks every signal before it forks, so the filter's trap would end the case unexplained.
int system(const char* command) {
    if (command && (!strcmp(command, "pause") || !strcmp(command, "PAUSE") || !strcmp(command, "cls"))) return 0;
    fail("forbidden", "system");
}

#ifndef JUDGE_LINUX
// There is no filter of system calls to tell.
pid_t fork(void) {
    if (stack_top) fail("forbidden", "a new process");
    return ORIGINAL(fork)();
}
#endif
