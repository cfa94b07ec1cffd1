// What comes before every solution. It is precompiled.

// libc++ checks indexes under this name until version 18, which added the second header.
#if __has_include(<__config>) && !__has_include(<__assertion_handler>)
#define _LIBCPP_ENABLE_ASSERTIONS 1
#endif

#include <bits/stdc++.h>

#include "call.hpp"
#include "codec.hpp"
