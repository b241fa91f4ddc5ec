// What the worker needs for C++ beside runtime.c: it names an exception that nothing caught.
#include <cxxabi.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <new>
#include <typeinfo>

#include "protocol.h"

namespace {

void on_uncaught() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) std::abort();
    int ignored;
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, &ignored);
    char text[400];
    try {
        throw;
    } catch (const std::bad_array_new_length&) {
        judge_fail("error", "std::bad_array_new_length: an array's size is negative or far too large", 0);
    } catch (const std::bad_alloc&) {
        judge_fail("memory", "", 0);
    } catch (const std::exception& error) {
        std::snprintf(text, sizeof text, "%s: %s", name, error.what());
    } catch (...) {
        std::snprintf(text, sizeof text, "an exception of type %s", name);
    }
    judge_fail("error", text, 0);
}

// After the worker's own constructor, and before the submission's. Mach-O goes by the order of linking instead.
#ifdef __APPLE__
__attribute__((constructor))
#else
__attribute__((constructor(102)))
#endif
void catch_exceptions() {
    std::set_terminate(on_uncaught);
}

}  // namespace

extern "C" void judge_flush() {
    std::cout.flush();
}

// For the checks that CheckedHeaders adds to libc++.
extern "C" [[noreturn]] void judge_misused(const char* how) {
    judge_fail("crash", how, 0);
}
