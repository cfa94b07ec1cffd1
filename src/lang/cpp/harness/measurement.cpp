#include "measurement.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <new>

#ifdef __APPLE__
#include <malloc/malloc.h>
#define malloc_usable_size malloc_size
#else
#include <malloc.h>
#endif

namespace drill_kit {
namespace {

// Fresh memory is filled, as on LeetCode, so that a field never set does not hold zero by luck.
constexpr int FILLER = 0xbe;
constexpr std::size_t MOST_FILLED = 4096;

thread_local long long held_bytes = 0;
thread_local long long peak_bytes = 0;

long long cpu_nanoseconds() {
    timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
}

}  // namespace

long long bytes_held() { return held_bytes; }

void Measurement::start() {
    held_bytes = peak_bytes = 0;
    if (is_timed) nanoseconds = -cpu_nanoseconds();
}

void Measurement::stop() {
    if (is_timed) nanoseconds += cpu_nanoseconds();
    extra_bytes = peak_bytes;
}

}  // namespace drill_kit

// The library's other forms of `new` and `delete` call these. Weak, as a solution may have its own.
[[gnu::weak]] void* operator new(std::size_t size) {
    using namespace drill_kit;
    void* block = std::malloc(std::max<std::size_t>(size, 1));
    if (!block) throw std::bad_alloc();
    held_bytes += malloc_usable_size(block);
    peak_bytes = std::max(peak_bytes, held_bytes);
    return std::memset(block, FILLER, std::min(size, MOST_FILLED));
}

[[gnu::weak]] void operator delete(void* block) noexcept {
    drill_kit::held_bytes -= malloc_usable_size(block);
    std::free(block);
}
