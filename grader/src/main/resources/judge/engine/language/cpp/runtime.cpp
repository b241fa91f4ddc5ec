// The worker for C++. It takes over before any of the submission's code runs, and forks for each case. The child
// returns into the normal start-up, so every case initialises the submission's statics afresh.
//
// Each request is answered with [status, payload, addresses, nanos, peak bytes, reusable].
// Nothing here may need a constructor, since it runs before them all. Mach-O has no priorities between object files, so
// this one is also linked first.
#include <fcntl.h>
#include <pthread.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#else
#include <link.h>
#endif

#include "protocol.hpp"

// With JUDGE_PORTABLE, Linux runs the code that other systems do.
#if defined(__linux__) && !defined(JUDGE_PORTABLE)
#define JUDGE_LINUX
#include <sys/syscall.h>
#endif

namespace {

constexpr std::size_t answer_bytes = 8 << 20;
constexpr long long runtime_bytes = 16 << 20;
constexpr int most_frames = 64;

int requests, replies, input_file, output_file, output_path_file, result_file;
// Where a whole program notes its first attempt to read a file, and to write one.
int refused_read_file, refused_write_file;
bool whole_program, whole_class;
volatile int call_number;  // the call of a class that is under way, from 1
int sweep_size;            // the number of inputs in a sweep, or -1 for one case
long long memory_bytes, cpu_millis;
long long slide;  // how far the program lies from the addresses that its file has
judge_::Entry chosen;
judge_::Reader arguments;

// Static, so that a case which has used up its memory can still say so.
char message[answer_bytes + 4096];
std::size_t message_size;

[[noreturn]] void fail(const char* status, const char* text);

void append(const void* bytes, std::size_t size) {
    if (message_size + size > sizeof message) fail("output", "");
    std::memcpy(message + message_size, bytes, size);
    message_size += size;
}

template <class T>
void append_tagged(char tag, T content) {
    append(&tag, 1);
    append(&content, sizeof content);
}

void put_word(const char* text) {
    judge_::put_text(text, std::strlen(text));
}

void write_all(int file, const void* bytes, std::size_t size) {
    for (std::size_t done = 0; done < size;) {
        ssize_t written = write(file, static_cast<const char*>(bytes) + done, size - done);
        if (written <= 0) _exit(1);
        done += written;
    }
}

void read_request_part(void* bytes, std::size_t size) {
    for (std::size_t done = 0; done < size;) {
        ssize_t got = read(requests, static_cast<char*>(bytes) + done, size - done);
        if (got <= 0) _exit(0);
        done += got;
    }
}

void send() {
    int size = message_size;
    write_all(replies, &size, sizeof size);
    write_all(replies, message, message_size);
    message_size = 0;
}

struct Trace {
    long long addresses[most_frames];
    int size;
};

_Unwind_Reason_Code add_frame(_Unwind_Context* context, void* data) {
    Trace& trace = *static_cast<Trace*>(data);
    int interrupted = 0;
    long long address = _Unwind_GetIPInfo(context, &interrupted) - slide;
    trace.addresses[trace.size++] = interrupted ? address : address - 1;
    return trace.size < most_frames ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void put_frames(const Trace& trace) {
    judge_::put_list(trace.size + (call_number > 0));
    if (call_number > 0) {
        char text[12];
        std::snprintf(text, sizeof text, "%d", call_number);
        put_word(text);
    }
    for (int i = 0; i < trace.size; i++) judge_::put_integer(trace.addresses[i]);
}

void write_ending(int file, const char* status, const char* text) {
    message_size = 0;
    put_word(status);
    put_word(text);
    std::size_t without_trace = message_size;
    // Written first without the trace, since walking a damaged stack can itself crash.
    Trace trace{};
    put_frames(trace);
    if (pwrite(file, message, message_size, 0) < 0 || ftruncate(file, message_size) < 0) _exit(1);
    _Unwind_Backtrace(add_frame, &trace);
    message_size = without_trace;
    put_frames(trace);
    if (pwrite(file, message, message_size, 0) < 0) _exit(1);
}

void fail(const char* status, const char* text) {
    write_ending(result_file, status, text);
    if (!whole_program) std::fflush(stdout);
    _exit(0);
}

std::size_t size_of(int file) {
    struct stat status;
    return fstat(file, &status) == 0 ? status.st_size : 0;
}

}  // namespace

#include "faults.hpp"
#include "library.hpp"

namespace {

// A file without a name, since the sandbox has no folder to write to.
int scratch_file() {
#ifdef JUDGE_LINUX
    return syscall(SYS_memfd_create, "judge", 0);
#else
    return fileno(std::tmpfile());
#endif
}

void append_contents(int file) {
    ssize_t got = pread(file, message + message_size, sizeof message - message_size - 64, 0);
    message_size += got > 0 ? got : 0;
}

void empty(int file) {
    if (ftruncate(file, 0) < 0 || lseek(file, 0, SEEK_SET) < 0) _exit(1);
}

void limit(int resource, rlim_t most) {
    rlimit value{most, most};
    setrlimit(resource, &value);
}

// The heap may grow by the limit, whatever the static arrays have reserved. The stack is apart from both.
void limit_memory() {
#ifdef JUDGE_LINUX
    char text[4096] = {};
    int status = open("/proc/self/status", O_RDONLY);
    const char* data = read(status, text, sizeof text - 1) > 0 ? std::strstr(text, "VmData:") : nullptr;
    close(status);
    // A method is called by the judge's own code, which needs room for the arguments and the answer.
    if (data) allow_data(std::atoll(data + 7) * 1024 + memory_bytes + (whole_program ? 0 : runtime_bytes));
#endif
}

void end_reply(long long nanos, long long peak_bytes) {
    judge_::put_integer(nanos);
    judge_::put_integer(peak_bytes);
    judge_::put_bool(true);
    send();
}

void load_class() {
    int place = 0;
    while (judge_candidates[place].label && judge_candidates[place].entry) place++;
    bool lacks = judge_candidates[place].label;
    judge_::put_list(6);
    put_word(lacks ? "missing" : "ok");
    lacks ? judge_::put_integer(place) : judge_::put_list(0);
    judge_::put_list(0);
    end_reply(0, 0);
}

// A class's case is the names of the calls, and then a list of arguments for each.
void answer_calls() {
    int count = arguments.count();
    judge_::Reader names = arguments;
    for (int i = 0; i < count; i++) {
        int size = arguments.count();
        arguments.at += size;
    }
    arguments.count();
    judge_::put_list(count);
    for (int i = 0; i < count; i++) {
        int size = names.count();
        const judge_::Candidate* member = judge_candidates;
        while (std::strncmp(member->label, names.at, size) != 0 || member->label[size]) member++;
        names.at += size;
        call_number = i + 1;
        arguments.count();
        member->entry(arguments);
    }
    call_number = 0;
}

void answer() {
    whole_class ? answer_calls() : chosen(arguments);
}

void load(judge_::Reader& in) {
    in.count();
    whole_program = in.integer();
    memory_bytes = in.integer();
    cpu_millis = in.integer();
    whole_class = in.integer();
    if (whole_class) return load_class();
    const char* labels[most_frames];
    int count = 0;
    for (const judge_::Candidate* candidate = judge_candidates; candidate->label && !whole_program; candidate++) {
        if (!candidate->entry) continue;
        if (!chosen) chosen = candidate->entry;
        bool is_new = *candidate->label && (count == 0 || std::strcmp(labels[count - 1], candidate->label) != 0);
        if (is_new && count < most_frames) labels[count++] = candidate->label;
    }
    judge_::put_list(6);
    put_word(chosen || whole_program ? "ok" : "missing");
    judge_::put_list(count);
    for (int i = 0; i < count; i++) put_word(labels[i]);
    judge_::put_list(0);
    end_reply(0, 0);
}

void enter_case() {
    close(requests);
    close(replies);
    if (whole_program) dup2(output_file, STDOUT_FILENO);
    setvbuf(stdout, nullptr, whole_program ? _IOFBF : _IOLBF, BUFSIZ);
    limit_memory();
    limit(RLIMIT_FSIZE, answer_bytes + 1024);
    // The judge stops a run long before this; the limit is for when the judge was killed.
    limit(RLIMIT_CPU, 20 * cpu_millis / 1000 + 10);
    catch_faults();
    forbid_system_calls();
    errno = 0;
}

// A refused file is to blame if it left the program without its input, or without a place for its answer.
int ending_file() {
    if (whole_program && size_of(refused_read_file) > 0 && lseek(input_file, 0, SEEK_CUR) == 0)
        return refused_read_file;
    if (whole_program && size_of(refused_write_file) > 0 && size_of(output_file) + size_of(output_path_file) == 0)
        return refused_write_file;
    return result_file;
}

void report(int status, const rusage& usage) {
    judge_::put_list(6);
    if (size_of(ending_file()) > 0) {
        append_contents(ending_file());
    } else {
        bool answered = whole_program && WIFEXITED(status) && WEXITSTATUS(status) == 0;
        put_word(answered ? "ok" : WIFEXITED(status) ? "exit" : "signal");
        if (answered) {
            int file = size_of(output_path_file) > 0 ? output_path_file : output_file;
            append_tagged('S', static_cast<int>(size_of(file)));
            append_contents(file);
        } else {
            judge_::put_integer(WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status));
        }
        judge_::put_list(0);
    }
    for (int file : {input_file, output_file, output_path_file, result_file}) empty(file);
    if (whole_program) empty(refused_read_file), empty(refused_write_file);
    long long micros =
        (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000LL + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
#ifdef __APPLE__
    end_reply(micros * 1000, usage.ru_maxrss);
#else
    end_reply(micros * 1000, usage.ru_maxrss * 1024LL);
#endif
}

void find_slide() {
#ifdef __APPLE__
    slide = _dyld_get_image_vmaddr_slide(0);
#else
    // The program itself comes first.
    dl_iterate_phdr([](dl_phdr_info* image, std::size_t, void*) { return slide = image->dlpi_addr, 1; }, nullptr);
#endif
}

void open_channels() {
    // On macOS the C++ streams go past library.hpp, and must not find the user's own files.
    if (chdir("/") < 0) _exit(1);
    requests = dup(STDIN_FILENO);
    replies = dup(STDOUT_FILENO);
    for (int* file :
         {&input_file, &output_file, &output_path_file, &result_file, &refused_read_file, &refused_write_file})
        *file = scratch_file();
    dup2(input_file, STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    char path[32];
    std::snprintf(path, sizeof path, "/dev/fd/%d", output_path_file);
    setenv("OUTPUT_PATH", path, 1);
}

#ifdef __APPLE__
__attribute__((constructor))
#else
__attribute__((constructor(101)))
#endif
void serve() {
    find_slide();
    open_channels();
    judge_::put_list(1);
    put_word("ready");
    send();
    for (char* request = nullptr;; std::free(request)) {
        int size;
        read_request_part(&size, sizeof size);
        request = static_cast<char*>(std::malloc(size));
        read_request_part(request, size);
        judge_::Reader in{request, 0};
        in.count();
        int command_size = in.count();
        bool is_load = *in.at == 'l';
        bool is_sweep = *in.at == 's';
        in.at += command_size;
        if (is_load) {
            load(in);
            continue;
        }
        int items = in.count();
        sweep_size = is_sweep ? items : -1;
        if (whole_program) {
            int input_size = in.count();
            if (pwrite(input_file, in.at, input_size, 0) < 0) _exit(1);
        }
        arguments = in;
        pid_t child = fork();
        if (child == 0) return enter_case();
        int status;
        rusage usage;
        // As a killed worker, so that a machine which has run out of processes is not blamed on the submission.
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) raise(SIGKILL);
        report(status, usage);
    }
}

template <class T>
T take(const char*& at) {
    T value;
    std::memcpy(&value, at, sizeof value);
    at += sizeof value;
    return value;
}

}  // namespace

namespace judge_ {

void* instance;

long long Reader::integer() {
    char tag = packed > 0 ? (packed--, 'I') : *at++;
    return tag == 'I' ? take<long long>(at) : tag == 'T';
}

double Reader::real() {
    return take<double>(++at);
}

int Reader::count() {
    char tag = *at++;
    int size = take<int>(at);
    packed = tag == 'A' ? size : 0;
    return size;
}

bool Reader::skip_null() {
    return packed == 0 && *at == 'N' && ++at;
}

void put_null() {
    append("N", 1);
}
void put_bool(bool value) {
    append(value ? "T" : "F", 1);
}
void put_integer(long long value) {
    append_tagged('I', value);
}
void put_real(double value) {
    append_tagged('D', value);
}
void put_list(std::size_t size) {
    append_tagged('L', static_cast<int>(size));
}
void unfit(const char* what) {
    fail("unfit", what);
}

void put_text(const char* bytes, std::size_t size) {
    append_tagged('S', static_cast<int>(size));
    append(bytes, size);
}

void* zeroed(std::size_t size) {
    void* memory = std::calloc(size, 1);
    if (!memory) fail("memory", "");
    return memory;
}

bool start() {
    if (whole_program) return true;
    put_word("ok");
    if (sweep_size < 0) {
        answer();
    } else {
        put_list(sweep_size);
        for (int i = 0; i < sweep_size; i++) {
            arguments.count();
            answer();
        }
    }
    put_list(0);
    std::cout.flush();
    std::fflush(stdout);
    write_all(result_file, message, message_size);
    _exit(0);
}

}  // namespace judge_

// For the checks that CheckedHeaders adds to libc++.
extern "C" [[noreturn]] void judge_misused(const char* how) {
    fail("crash", how);
}

// For a submission that has no main of its own.
__attribute__((weak)) int main() {
    return 0;
}
