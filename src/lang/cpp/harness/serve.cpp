#include "serve.hpp"

#include <pthread.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "crash.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef __linux__
// The linker's marks around the globals that start as zero.
extern "C" char _edata[], _end[];
#endif

namespace drill_kit {
namespace {

constexpr std::size_t STACK_BYTES = 256 << 20;
constexpr std::size_t GUARD_BYTES = 1 << 20;
// As much as drill takes, so that writing an answer is not counted as the solution's memory.
constexpr std::size_t ANSWER_BYTES = 8 << 20;
// With more than this on the stack or in globals, the heap alone would be a misleading figure.
constexpr std::size_t NOTABLE_BYTES = 32 << 10;

bool has_large_globals = false;

std::size_t global_bytes() {
#ifdef __linux__
    return bytes_held() + (_end - _edata);
#else
    return bytes_held();
#endif
}

bool has_used_much_stack(const char* stack_top) {
    // The stack began as zeros.
    return std::any_of(stack_top - (8 << 20), stack_top - NOTABLE_BYTES,
                       [](char byte) { return byte != 0; });
}

void* answer_all(void* stack_top) {
    report_stack_overflows();
    Writer result(ANSWER_BYTES), reply(ANSWER_BYTES);
    reply.list(1);
    reply.text("ready");

    bool is_batched = false;
    for (std::string request;;) {
        if (!is_batched) flush_prints();
        reply.send(is_batched);
        if (!receive(request)) return nullptr;
        is_batched = request[0] & BATCHED;

        result.clear();
        Case current{Reader(request.data() + 1), result, {}, {}};
        current.measurement.is_timed = !is_batched;
        current.in.list();
        answer(current);

        bool is_counted = request[0] == 1 && !has_own_allocator && !has_large_globals &&
                          !has_used_much_stack(static_cast<char*>(stack_top));
        reply.clear();
        reply.list(4);
        reply.text("answer");
        reply.append(result);
        reply.integer(current.measurement.nanoseconds);
        is_counted ? reply.integer(current.measurement.extra_bytes) : reply.null();
    }
}

int serve() {
    has_large_globals = global_bytes() > NOTABLE_BYTES;
#ifdef __GLIBC__
    // A second thread's own arena would grow by a system call for each page.
    mallopt(M_ARENA_MAX, 1);
#endif
    void* mapped = mmap(nullptr, GUARD_BYTES + STACK_BYTES, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANON, -1, 0);
    if (mapped == MAP_FAILED) crash("memory", "no room for the stack");
    mprotect(mapped, GUARD_BYTES, PROT_NONE);
    char* stack = static_cast<char*>(mapped) + GUARD_BYTES;
    stack_guard = {static_cast<char*>(mapped), GUARD_BYTES};

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, stack, STACK_BYTES);
    pthread_t thread;
    if (pthread_create(&thread, &attributes, answer_all, stack + STACK_BYTES) != 0) {
        crash("memory", "no room for a thread");
    }
    return pthread_join(thread, nullptr);
}

}  // namespace
}  // namespace drill_kit

int main() { std::_Exit(drill_kit::serve()); }
