// What the runtime offers the code that is compiled with a submission.
// docs/maintainer/adding-a-language.md has the messages.
#pragma once
#include <cstddef>

namespace judge_ {

// Reads the arguments of the case.
struct Reader {
    const char* at;
    int packed;  // integers still to come without a tag

    long long integer();
    double real();
    int count();  // starts a list, or a string whose bytes follow
    bool skip_null();
};

// Write the answer.
void put_null();
void put_bool(bool value);
void put_integer(long long value);
void put_real(double value);
void put_text(const char* bytes, std::size_t size);
void put_list(std::size_t size);
[[noreturn]] void unfit(const char* what);

// The object of a class whose methods are being called.
extern void* instance;

using Entry = void (*)(Reader&);

// A class, or a free function with an empty label. Where the problem asks for a class, one of its members.
// Its entry is null if the arguments do not fit it.
struct Candidate {
    const char* label;
    Entry entry;
};

// Called once the submission's statics exist. Returns only for a whole program, whose main runs next.
bool start();

}  // namespace judge_

extern const judge_::Candidate judge_candidates[];
