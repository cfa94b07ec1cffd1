#include "crash.hpp"

#include <cxxabi.h>
#include <signal.h>
#include <unwind.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <new>
#include <typeinfo>

#include "wire.hpp"

namespace drill_kit {
namespace {

constexpr std::size_t MOST_FRAMES = 48;
constexpr std::size_t MOST_MESSAGE_BYTES = 2000;
constexpr std::size_t SIGNAL_STACK_BYTES = 256 << 10;
// A field of a null pointer lies below this address.
constexpr std::uintptr_t NULL_PAGE_END = 4096;

// Allocated in advance, because a crash may have left the heap unusable.
Writer last_reply(8 << 10);

struct Report {
    const char* kind;
    std::string_view message;
    unsigned line;
    std::uintptr_t frames[MOST_FRAMES];
    std::size_t frame_count;
} report;

_Unwind_Reason_Code note_frame(_Unwind_Context* context, void*) {
    // A return address belongs to the instruction after the call, which may be on another line.
    int is_exact = 0;
    std::uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    report.frames[report.frame_count++] = address - !is_exact;
    return report.frame_count < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void on_signal(int signal, siginfo_t* info, void*) {
    if (signal == SIGFPE) crash("runtime", "division by zero");
    if (signal == SIGABRT) {
        crash("runtime", "aborted: a call of abort(), a double delete, or a damaged heap");
    }
    if (signal == SIGILL || signal == SIGTRAP) {
        crash("runtime", "a failed check, such as an index out of range or an empty container");
    }
    auto address = reinterpret_cast<std::uintptr_t>(info->si_addr);
    if (address - reinterpret_cast<std::uintptr_t>(stack_guard.data()) < stack_guard.size()) {
        crash("stack", "");
    }
    if (is_following_result) {
        crash("runtime", "the result links to a node that was deleted, was local, or was never set");
    }
    // For an address that no memory can have, the kernel gives 0 and another code.
    if (address < NULL_PAGE_END && info->si_code == SEGV_MAPERR) {
        crash("runtime", "null pointer dereference");
    }
    crash("runtime",
          "bad memory access (segmentation fault): an index out of range, or a pointer or "
          "iterator that is dangling or was never set");
}

// Nothing catches, so the stack is still as it was at the throw.
[[noreturn]] void on_terminate() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) crash("runtime", "std::terminate was called");
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    if (!name) name = type->name();
    try {
        throw;
    } catch (const std::bad_alloc&) {
        crash("memory", name);
    } catch (const std::exception& error) {
        crashf("runtime", 0, "uncaught exception %s: %s", name, error.what());
    } catch (const char* text) {
        crashf("runtime", 0, "uncaught exception: %s", text);
    } catch (...) {
        crashf("runtime", 0, "uncaught exception of type %s", name);
    }
}

// The harness is linked first, so this runs before the solution's globals are initialised.
const bool is_watching = [] {
    std::set_terminate(on_terminate);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    struct sigaction action = {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    for (int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP}) {
        sigaction(signal, &action, nullptr);
    }
    return true;
}();

}  // namespace

void crash(const char* kind, std::string_view message, unsigned line) {
    // Walking a damaged stack, or flushing, may crash again. The first report is then sent as it is.
    if (!report.kind) {
        report.kind = kind;
        report.message = is_utf8(message) ? message : "an error whose text is not valid UTF-8";
        report.line = line;
        flush_prints();
        if (line == 0) _Unwind_Backtrace(note_frame, nullptr);
    }
    last_reply.clear();
    last_reply.list(3);
    last_reply.text(report.kind);
    last_reply.text(report.message);
    report.line ? last_reply.integer(report.line) : last_reply.list(report.frame_count);
    for (std::size_t index = 0; index < report.frame_count; ++index) {
        last_reply.integer(report.frames[index]);
    }
    last_reply.send();
    std::_Exit(1);
}

void crashf(const char* kind, unsigned line, const char* format, ...) {
    char message[MOST_MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    std::vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    crash(kind, message, line);
}

void report_stack_overflows() {
    stack_t stack = {};
    stack.ss_sp = std::malloc(SIGNAL_STACK_BYTES);
    stack.ss_size = SIGNAL_STACK_BYTES;
    sigaltstack(&stack, nullptr);
}

void flush_prints() {
    std::cout.flush();
    std::clog.flush();
    std::fflush(stdout);
}

}  // namespace drill_kit
