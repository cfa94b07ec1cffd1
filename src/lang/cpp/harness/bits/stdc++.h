// The whole standard library. Only GNU's has this header, so for any other it is spelled out.
#ifndef DRILL_STANDARD_LIBRARY
#define DRILL_STANDARD_LIBRARY

#if __has_include_next(<bits/stdc++.h>)
#include_next <bits/stdc++.h>
#else
#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cctype>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

// GNU's library has these two. libc++ lacks one, and has the other for unsigned types only.
namespace std {
template <class Integer>
constexpr Integer drill_gcd(Integer one, Integer other) {
    return other == 0 ? one : drill_gcd<Integer>(other, one % other);
}

template <class Integer>
constexpr Integer drill_lg(Integer number) {
    return static_cast<int>(bit_width(static_cast<make_unsigned_t<Integer>>(number))) - 1;
}
}  // namespace std
#define __gcd drill_gcd
#define __lg drill_lg
#endif

#include <cassert>

#endif
