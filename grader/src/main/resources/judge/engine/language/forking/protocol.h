// What the worker offers the code that is compiled with a submission.
// docs/maintainer/adding-a-language.md has the messages.
#ifndef JUDGE_PROTOCOL
#define JUDGE_PROTOCOL
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// How to make and follow one kind of node.
struct judge_node_type {
    void* (*create)(int value, int link_count);
    int (*value)(void* node);
    int (*link_count)(void* node);
    void** (*link)(void* node, int index);
};

// Read the arguments of a call, in order.
long long judge_integer(void);
double judge_real(void);
int judge_count(void);
const char* judge_text(int* size);
void* judge_nodes(const struct judge_node_type* type);

// Write its result.
void judge_put_null(void);
void judge_put_bool(int value);
void judge_put_integer(long long value);
void judge_put_real(double value);
void judge_put_text(const char* bytes, size_t size);
void judge_put_list(size_t size);
void judge_put_nodes(const struct judge_node_type* type, void* first);

// Ends the case with a status of the protocol's. The line is 0 unless it is known without the stack.
__attribute__((noreturn)) void judge_fail(const char* status, const char* text, int line);

// A solution may have huge member arrays, and may count on their being zero.
void* judge_zeroed(size_t size);

// The object of a class whose methods are being called.
extern void* judge_instance;

// A class, or a free function with an empty label. Where the problem asks for a class, one of its members.
// Its entry is null if the arguments do not fit it. The driver lists them, and ends with a null label.
struct judge_candidate {
    const char* label;
    void (*entry)(void);
};
extern const struct judge_candidate judge_candidates[];

// Called once the submission's statics exist. Returns only for a whole program, whose main runs next.
// The function, unless it is null, empties the language's own buffer of prints.
int judge_start(void (*flush)(void));

#ifdef __cplusplus
}
#endif
#endif
