// Calls a solution however it takes its parameters: by reference, const reference or value.
#pragma once

#include <type_traits>
#include <utility>

// An overloaded function or a constructor, as an object that can be asked what it takes.
#define DRILL_FUNCTION(name)                                           \
    [](auto&&... given) -> decltype(name(decltype(given)(given)...)) { \
        return name(decltype(given)(given)...);                        \
    }

// The same for a method. Its instance is the first argument, since Clang 14 crashes on a capture.
#define DRILL_METHOD(name)                                                              \
    [](auto& self, auto&&... given) -> decltype(self.name(decltype(given)(given)...)) { \
        return self.name(decltype(given)(given)...);                                    \
    }

namespace drill_kit {

template <class Callee, class... Arguments>
struct Caller {
    template <std::size_t moved, std::size_t... index>
    static constexpr bool can_move(std::index_sequence<index...>) {
        return std::is_invocable_v<Callee,
                                   std::conditional_t<index == moved, Arguments&&, Arguments&>...>;
    }

    template <std::size_t... index>
    static decltype(auto) call(std::index_sequence<index...> all, Callee callee,
                               Arguments&... arguments) {
        using All = decltype(all);
        return callee(
            static_cast<std::conditional_t<can_move<index>(All()), Arguments&&, Arguments&>>(
                arguments)...);
    }
};

// Moves each argument that can be moved, so that a copy is not counted as the solution's memory.
template <class Callee, class... Arguments>
decltype(auto) call(Callee callee, Arguments&... arguments) {
    return Caller<Callee, Arguments...>::call(std::index_sequence_for<Arguments...>(), callee,
                                              arguments...);
}

}  // namespace drill_kit
