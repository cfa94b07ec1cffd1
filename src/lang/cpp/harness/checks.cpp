// What a failed check calls: the compiler's undefined-behaviour checks, the standard library's
// and `assert`. Defining the handlers here means that no sanitizer library need be installed.

#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "crash.hpp"

namespace drill_kit {
namespace {

// These layouts are the sanitizer's interface, which GCC and Clang share.
struct Place {
    const char* file;
    std::uint32_t line, column;
};

struct NumberType {
    std::uint16_t kind, width_and_sign;
    char name[1];
};

struct Arithmetic {
    Place place;
    const NumberType* type;
};

struct Indexing {
    Place place;
    const NumberType *array_type, *index_type;
};

const bool wraps_integers = std::getenv("DRILL_WRAPS_INTEGERS");

// 0 for a place in a library header.
unsigned own_line(std::string_view file, unsigned line) {
    return file == "solution.cpp" ? line : 0;
}

unsigned own_line(const Place& place) { return own_line(place.file ? place.file : "", place.line); }

// A number wider than a word comes by address. Only its low half is read.
long long number(const NumberType* type, std::uintptr_t handle) {
    int bits = 1 << (type->width_and_sign >> 1);
    if (bits > int(8 * sizeof handle)) return *reinterpret_cast<const long long*>(handle);
    bool is_signed = type->width_and_sign & 1;
    return is_signed ? static_cast<long long>(handle) << (64 - bits) >> (64 - bits) : handle;
}

// If this returns, the result wraps.
void overflow(const Arithmetic* data, std::uintptr_t left, char sign, std::uintptr_t right) {
    if (wraps_integers) return;
    crashf("overflow", own_line(data->place), "%lld %c %lld does not fit in %s",
           number(data->type, left), sign, number(data->type, right), data->type->name);
}

}  // namespace

extern "C" {

void __ubsan_handle_add_overflow(void* data, void* left, void* right) {
    overflow(static_cast<Arithmetic*>(data), std::uintptr_t(left), '+', std::uintptr_t(right));
}

void __ubsan_handle_sub_overflow(void* data, void* left, void* right) {
    overflow(static_cast<Arithmetic*>(data), std::uintptr_t(left), '-', std::uintptr_t(right));
}

void __ubsan_handle_mul_overflow(void* data, void* left, void* right) {
    overflow(static_cast<Arithmetic*>(data), std::uintptr_t(left), '*', std::uintptr_t(right));
}

void __ubsan_handle_negate_overflow(void* data, void* operand) {
    overflow(static_cast<Arithmetic*>(data), 0, '-', std::uintptr_t(operand));
}

// A division has no result to wrap to.
void __ubsan_handle_divrem_overflow(void* data, void* left, void* right) {
    auto [place, type] = *static_cast<Arithmetic*>(data);
    if (number(type, std::uintptr_t(right)) == 0) {
        crash("runtime", "division by zero", own_line(place));
    }
    crashf("overflow", own_line(place), "%lld / -1 does not fit in %s",
           number(type, std::uintptr_t(left)), type->name);
}

void __ubsan_handle_out_of_bounds_abort(void* data, void* index) {
    auto [place, array_type, index_type] = *static_cast<Indexing*>(data);
    crashf("runtime", own_line(place), "index %lld is out of range for %s",
           number(index_type, std::uintptr_t(index)), array_type->name);
}

void __ubsan_handle_type_mismatch_v1_abort(void* data, void*) {
    unsigned line = own_line(*static_cast<Place*>(data));
    crash("runtime",
          line ? "null pointer dereference"
               : "null pointer dereference in the standard library: is the container empty?",
          line);
}

void __ubsan_handle_missing_return(void* data) {
    crash("runtime", "this function reached its end without returning a value",
          own_line(*static_cast<Place*>(data)));
}

#ifdef __GLIBC__
void __assert_fail(const char* condition, const char* file, unsigned line, const char*) noexcept {
    crashf("runtime", own_line(file, line), "assertion failed: %s", condition);
}
#endif

}  // extern "C"
}  // namespace drill_kit

#ifdef _GLIBCXX_RELEASE
namespace std {

void __glibcxx_assert_fail(const char*, int, const char* function, const char* condition) noexcept {
    auto has = [](const char* text, const char* part) {
        return text && std::string_view(text).find(part) != std::string_view::npos;
    };
    if (has(function, "operator[]")) drill_kit::crash("runtime", "index out of range");
    if (has(condition, "empty()")) {
        drill_kit::crash("runtime", "front, back, top or pop of an empty container");
    }
    drill_kit::crashf("runtime", 0, "a check in the standard library failed: %s", condition);
}

}  // namespace std
#endif
