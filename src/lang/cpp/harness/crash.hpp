// Turns every way in which C++ can fail into a last reply.
#pragma once

#include <string_view>

namespace drill_kit {

// Replies and exits. Where `line` is 0, drill gets the addresses on the stack to find it from.
[[noreturn]] void crash(const char* kind, std::string_view message, unsigned line = 0);

// The same, with a message as `printf` takes it.
[[noreturn, gnu::format(printf, 3, 4)]] void crashf(const char* kind, unsigned line,
                                                    const char* format, ...);

// Gives this thread a second stack, on which to report that the first is used up.
void report_stack_overflows();

void flush_prints();

// The memory just past the end of the stack.
inline std::string_view stack_guard;
inline bool is_following_result = false;

}  // namespace drill_kit
