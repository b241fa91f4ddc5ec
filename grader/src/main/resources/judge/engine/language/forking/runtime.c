// The worker for native code. It takes over before any of the submission's code runs, and forks for each case. The
// child returns into the normal start-up, so every case initialises the submission's statics afresh.
//
// Each request is answered with [status, payload, addresses, nanos, peak bytes, reusable].
// Nothing here may need a constructor, since it runs before them all. Mach-O has no priorities between object files, so
// this one is also linked first.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#else
#include <link.h>
#endif

#include "protocol.h"

// With JUDGE_PORTABLE, Linux runs the code that other systems do.
#if defined(__linux__) && !defined(JUDGE_PORTABLE)
#define JUDGE_LINUX
#include <sys/syscall.h>
#endif

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { answer_bytes = 8 << 20, runtime_bytes = 16 << 20, most_frames = 64 };

static int requests, replies, input_file, output_file, output_path_file, result_file;
// Where a whole program notes its first attempt to read a file, and to write one.
static int refused_read_file, refused_write_file;
static int* const scratch_files[] = {&result_file,      &input_file,        &output_file,
                                     &output_path_file, &refused_read_file, &refused_write_file};
static bool whole_program, whole_class;
static volatile int call_number;  // the call of a class that is under way, from 1
static long long memory_bytes, cpu_millis;
static long long slide;  // how far the program lies from the addresses that its file has
static void (*chosen)(void);
void* judge_instance;

// The request's next byte, and how many integers are still to come without a tag.
static const char* unread;
static int packed;

// Static, so that a case which has used up its memory can still say so. A table of nodes is longer than their notation.
static char message[4 * answer_bytes];
static size_t message_size;

#define fail(status, text) judge_fail(status, text, 0)

static void append(const void* bytes, size_t size) {
    if (message_size + size > sizeof message) fail("output", "");
    memcpy(message + message_size, bytes, size);
    message_size += size;
}

static void append_sized(char tag, int size) {
    append(&tag, 1);
    append(&size, sizeof size);
}

static void put_word(const char* text) {
    judge_put_text(text, strlen(text));
}

static void write_all(int file, const void* bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(file, (const char*)bytes + done, size - done);
        if (written <= 0) _exit(1);
        done += written;
    }
}

static void read_request_part(void* bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t got = read(requests, (char*)bytes + done, size - done);
        if (got <= 0) _exit(0);
        done += got;
    }
}

static void send(void) {
    int size = message_size;
    write_all(replies, &size, sizeof size);
    write_all(replies, message, message_size);
    message_size = 0;
}

struct trace {
    long long addresses[most_frames];
    int size;
};

static _Unwind_Reason_Code add_frame(struct _Unwind_Context* context, void* data) {
    struct trace* trace = data;
    int interrupted = 0;
    long long address = _Unwind_GetIPInfo(context, &interrupted) - slide;
    if (address > 0) trace->addresses[trace->size++] = interrupted ? address : address - 1;
    return trace->size < most_frames ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void put_frames(const struct trace* trace) {
    judge_put_list(trace->size + (call_number > 0));
    if (call_number > 0) {
        char text[12];
        snprintf(text, sizeof text, "%d", call_number);
        put_word(text);
    }
    for (int i = 0; i < trace->size; i++) judge_put_integer(trace->addresses[i]);
}

// A line that is known goes before the addresses, as its negative.
static void write_ending(int file, const char* status, const char* text, int line) {
    message_size = 0;
    put_word(status);
    put_word(text);
    size_t without_trace = message_size;
    // Written first without the trace, since walking a damaged stack can itself crash.
    struct trace trace = {{-line}, line > 0};
    put_frames(&trace);
    if (pwrite(file, message, message_size, 0) < 0 || ftruncate(file, message_size) < 0) _exit(1);
    _Unwind_Backtrace(add_frame, &trace);
    message_size = without_trace;
    put_frames(&trace);
    if (pwrite(file, message, message_size, 0) < 0) _exit(1);
}

void judge_fail(const char* status, const char* text, int line) {
    write_ending(result_file, status, text, line);
    if (!whole_program) fflush(stdout);
    _exit(0);
}

static size_t size_of(int file) {
    struct stat status;
    return fstat(file, &status) == 0 ? status.st_size : 0;
}

#include "faults.h"
#include "library.h"
#include "nodes.h"
#include "wire.h"

// A file without a name, since the sandbox has no folder to write to.
static int scratch_file(void) {
#ifdef JUDGE_LINUX
    return syscall(SYS_memfd_create, "judge", 0);
#else
    return fileno(tmpfile());
#endif
}

static void append_contents(int file) {
    ssize_t got = pread(file, message + message_size, sizeof message - message_size - 64, 0);
    message_size += got > 0 ? got : 0;
}

static void empty(int file) {
    if (ftruncate(file, 0) < 0 || lseek(file, 0, SEEK_SET) < 0) _exit(1);
}

static void limit(int resource, rlim_t most) {
    struct rlimit value = {most, most};
    setrlimit(resource, &value);
}

// The heap may grow by the limit, whatever the static arrays have reserved. The stack is apart from both.
static void limit_memory(void) {
#ifdef JUDGE_LINUX
    char text[4096] = {0};
    int status = open("/proc/self/status", O_RDONLY);
    const char* data = read(status, text, sizeof text - 1) > 0 ? strstr(text, "VmData:") : NULL;
    close(status);
    // A method is called by the judge's own code, which needs room for the arguments and the answer.
    if (data) allow_data(atoll(data + 7) * 1024 + memory_bytes + (whole_program ? 0 : runtime_bytes));
#endif
}

static void end_reply(long long nanos, long long peak_bytes) {
    judge_put_integer(nanos);
    judge_put_integer(peak_bytes);
    judge_put_bool(true);
    send();
}

static void load_class(void) {
    int place = 0;
    while (judge_candidates[place].label && judge_candidates[place].entry) place++;
    bool lacks = judge_candidates[place].label;
    judge_put_list(6);
    put_word(lacks ? "missing" : "ok");
    lacks ? judge_put_integer(place) : judge_put_list(0);
    judge_put_list(0);
    end_reply(0, 0);
}

static void load(void) {
    judge_count();
    whole_program = judge_integer();
    memory_bytes = judge_integer();
    cpu_millis = judge_integer();
    whole_class = judge_integer();
    if (whole_class) {
        load_class();
        return;
    }
    const char* labels[most_frames];
    int count = 0;
    for (const struct judge_candidate* candidate = judge_candidates; candidate->label && !whole_program; candidate++) {
        if (!candidate->entry) continue;
        if (!chosen) chosen = candidate->entry;
        bool is_new = *candidate->label && (count == 0 || strcmp(labels[count - 1], candidate->label) != 0);
        if (is_new && count < most_frames) labels[count++] = candidate->label;
    }
    judge_put_list(6);
    put_word(chosen || whole_program ? "ok" : "missing");
    judge_put_list(count);
    for (int i = 0; i < count; i++) put_word(labels[i]);
    judge_put_list(0);
    end_reply(0, 0);
}

static void enter_case(void) {
    close(requests);
    close(replies);
    if (whole_program) dup2(output_file, STDOUT_FILENO);
    setvbuf(stdout, NULL, whole_program ? _IOFBF : _IOLBF, BUFSIZ);
    limit_memory();
    limit(RLIMIT_FSIZE, whole_program ? answer_bytes + 1024 : sizeof message);
    // The judge stops a run long before this; the limit is for when the judge was killed.
    limit(RLIMIT_CPU, 20 * cpu_millis / 1000 + 10);
    catch_faults();
    forbid_system_calls();
    errno = 0;
}

// A refused file is to blame if it left the program without its input, or without a place for its answer.
static int ending_file(void) {
    if (whole_program && size_of(refused_read_file) > 0 && lseek(input_file, 0, SEEK_CUR) == 0)
        return refused_read_file;
    if (whole_program && size_of(refused_write_file) > 0 && size_of(output_file) + size_of(output_path_file) == 0)
        return refused_write_file;
    return result_file;
}

static void report(int status, const struct rusage* usage) {
    judge_put_list(6);
    if (size_of(ending_file()) > 0) {
        append_contents(ending_file());
    } else {
        bool answered = whole_program && WIFEXITED(status) && WEXITSTATUS(status) == 0;
        put_word(answered ? "ok" : WIFEXITED(status) ? "exit" : "signal");
        if (answered) {
            int file = size_of(output_path_file) > 0 ? output_path_file : output_file;
            append_sized('S', size_of(file));
            append_contents(file);
        } else {
            judge_put_integer(WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status));
        }
        judge_put_list(0);
    }
    for (size_t i = 0; i < (whole_program ? COUNT(scratch_files) : 1); i++) empty(*scratch_files[i]);
    long long micros = (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1000000LL + usage->ru_utime.tv_usec +
                       usage->ru_stime.tv_usec;
#ifdef __APPLE__
    end_reply(micros * 1000, usage->ru_maxrss);
#else
    end_reply(micros * 1000, usage->ru_maxrss * 1024LL);
#endif
}

#ifdef __APPLE__
static void find_slide(void) {
    slide = _dyld_get_image_vmaddr_slide(0);
}
#else
// The program itself comes first.
static int note_slide(struct dl_phdr_info* image, size_t size, void* data) {
    (void)size, (void)data;
    slide = image->dlpi_addr;
    return 1;
}

static void find_slide(void) {
    dl_iterate_phdr(note_slide, NULL);
}
#endif

static void open_channels(void) {
    // On macOS the C++ streams go past library.h, and must not find the user's own files.
    if (chdir("/") < 0) _exit(1);
    requests = dup(STDIN_FILENO);
    replies = dup(STDOUT_FILENO);
    for (size_t i = 0; i < COUNT(scratch_files); i++) *scratch_files[i] = scratch_file();
    dup2(input_file, STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", output_path_file);
    setenv("OUTPUT_PATH", path, 1);
}

#ifdef __APPLE__
__attribute__((constructor))
#else
__attribute__((constructor(101)))
#endif
static void
serve(void) {
    // On macOS a driver's constructor may come first, and then it calls this.
    static bool started;
    if (started) return;
    started = true;
    find_slide();
    open_channels();
    judge_put_list(1);
    put_word("ready");
    send();
    for (char* request = NULL;; free(request)) {
        int size;
        read_request_part(&size, sizeof size);
        request = malloc(size);
        read_request_part(request, size);
        unread = request;
        judge_count();
        if (*judge_text(&size) == 'l') {
            load();
            continue;
        }
        if (whole_program) {
            judge_count();
            const char* input = judge_text(&size);
            if (pwrite(input_file, input, size, 0) < 0) _exit(1);
        }
        pid_t child = fork();
        if (child == 0) {
            enter_case();
            return;
        }
        int status = 0;
        struct rusage usage;
        // As a killed worker, so that a machine which has run out of processes is not blamed on the submission.
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) raise(SIGKILL);
        report(status, &usage);
    }
}

void* judge_zeroed(size_t size) {
    void* memory = calloc(size + 1, 1);
    if (!memory) fail("memory", "");
    return memory;
}

int judge_start(void (*flush)(void)) {
    serve();
    if (whole_program) return 1;
    int calls = judge_count();
    put_word("ok");
    judge_put_list(calls);
    for (call_number = 1; call_number <= calls; call_number++) {
        judge_count();
        int place = judge_integer();
        (whole_class ? judge_candidates[place].entry : chosen)();
    }
    judge_put_list(0);
    if (flush) flush();
    fflush(stdout);
    write_all(result_file, message, message_size);
    _exit(0);
}

// For a submission that has no main of its own.
__attribute__((weak)) int main(void) {
    return 0;
}
