// What comes before every solution. It is precompiled.

// libc++ checks indexes under this name until version 18, which added the second header.
#if __has_include(<__config>) && !__has_include(<__assertion_handler>)
#define _LIBCPP_ENABLE_ASSERTIONS 1
#endif

// GCC 11's library prints a failed check and aborts. It is sent to the handler that later ones use.
#include <version>
#if _GLIBCXX_RELEASE == 11
namespace std {
[[noreturn]] void __glibcxx_assert_fail(const char*, int, const char*, const char*) noexcept;
}
#define __replacement_assert __glibcxx_assert_fail
#endif

#include <bits/stdc++.h>

#include "call.hpp"
#include "codec.hpp"
