// A codec for each of a card's types: `read` makes an argument, and `write` takes any result that
// can stand for the type. Only these templates are compiled with each solution.
#pragma once

#include <concepts>
#include <string>
#include <type_traits>
#include <vector>

#include "serve.hpp"

namespace drill_kit {

template <class Result>
concept Whole = std::integral<Result> && !std::same_as<Result, bool>;

template <class Argument, class Expected = Argument>
struct Integer {
    static Argument read(Case& current) { return current.in.integer(); }
    static void write(Case& current, std::floating_point auto result) { current.out.real(result); }

    // Signed and unsigned stand for each other, but a wider result is not cut to fit.
    static void write(Case& current, Whole auto result) {
        if constexpr (sizeof result == sizeof(Expected)) {
            current.out.integer(static_cast<Expected>(result));
        } else {
            current.out.integer(result);
        }
    }
};

using Int = Integer<int>;
using Long = Integer<long long>;
using Bits = Integer<int, unsigned>;

struct Float {
    static double read(Case& current) { return current.in.real(); }
    static void write(Case& current, double result) { current.out.real(result); }
};

struct Bool {
    static bool read(Case& current) { return current.in.boolean(); }
    static void write(Case& current, Whole auto result) { current.out.boolean(result); }

    // Read as a byte, because the optimiser assumes that a bool is 0 or 1.
    static void write(Case& current, const bool& result) {
        unsigned char byte = reinterpret_cast<const volatile unsigned char&>(result);
        if (byte > 1) current.out.reject("a bool that was never given a value");
        current.out.boolean(byte);
    }
};

struct Char {
    static char read(Case& current) { return current.in.letter(); }
    static void write(Case& current, char result) { current.out.text({&result, 1}); }
};

struct Text {
    static std::string read(Case& current) { return std::string(current.in.text()); }
    static void write(Case& current, std::string_view result) { current.out.text(result); }
};

template <class Item>
struct Array {
    static auto read(Case& current) {
        // With no spare capacity, so that growing it counts as extra memory.
        std::vector<decltype(Item::read(current))> items(current.in.list());
        for (auto&& item : items) item = Item::read(current);
        return items;
    }

    template <class Result>
    static void write(Case& current, const Result& items) {
        using Held = typename Result::value_type;
        if constexpr (std::same_as<Result, std::vector<int>> && std::same_as<Item, Int>) {
            current.out.integers(items);
        } else {
            current.out.list(items.size());
            for (const Held& item : items) Item::write(current, item);
        }
    }
};

// Rows of integers, as objects with these fields. The class may have any usual constructor.
template <class Class, auto... fields>
struct Rows {
    static Class blank() {
        if constexpr (requires { Class{((void)fields, 0)...}; }) {
            return Class{((void)fields, 0)...};
        } else {
            return Class();
        }
    }

    static std::vector<Class> read(Case& current) {
        std::vector<Class> rows(current.in.list(), blank());
        for (Class& row : rows) {
            current.in.list();
            ((row.*fields = current.in.integer()), ...);
        }
        return rows;
    }
};

// With plain `new`, so that a solution may delete it. Its own type may have any usual constructor.
template <class Node>
Node* make_node(int value) {
    if constexpr (requires { Node(value); }) {
        return new Node(value);
    } else if constexpr (requires { Node(value, nullptr); }) {
        return new Node(value, nullptr);
    } else if constexpr (requires { Node(value, nullptr, nullptr); }) {
        return new Node(value, nullptr, nullptr);
    } else {
        return new Node();
    }
}

// A node's links, where each of `fields` holds one.
template <class Node, auto... fields>
struct LinkFields {
    static constexpr bool is_list = false;
    static std::size_t count(void*) { return sizeof...(fields); }

    static void* get(void* node, std::size_t slot) {
        void* links[] = {static_cast<Node*>(node)->*fields...};
        return links[slot];
    }

    static void set(void* node, std::size_t slot, void* target) {
        auto assign = [&](auto field) {
            if (slot-- == 0) static_cast<Node*>(node)->*field = static_cast<Node*>(target);
        };
        (assign(fields), ...);
    }
};

// A node's links, where `field` holds them all.
template <class Node, auto field>
struct LinkList {
    static constexpr bool is_list = true;
    static auto& links(void* node) { return static_cast<Node*>(node)->*field; }
    static std::size_t count(void* node) { return links(node).size(); }
    static void* get(void* node, std::size_t slot) { return links(node)[slot]; }

    static void set(void* node, std::size_t, void* target) {
        links(node).push_back(static_cast<Node*>(target));
    }
};

// A linked structure. src/lang/cpp/nodes.rs gives the arguments for each kind of node.
template <class Node, auto value_field, class Links, ResultRule rule>
struct Linked {
    using Class = Node;

    static void* make(int value) {
        Node* node = make_node<Node>(value);
        node->*value_field = value;
        return node;
    }

    static long long value(void* node) { return static_cast<Node*>(node)->*value_field; }

    static constexpr NodeType type = {make,       value,      Links::is_list, Links::count,
                                      Links::get, Links::set, rule};

    static Node* read(Case& current) {
        return static_cast<Node*>(current.nodes.read(current.in, type));
    }

    static void write(Case& current, const Node* result) {
        current.nodes.write(current.out, type, const_cast<Node*>(result));
    }
};

// One node of an earlier argument. It goes back as its value.
template <class Structure, class Node = typename Structure::Class>
struct Reference {
    static Node* read(Case& current) {
        return static_cast<Node*>(current.nodes.read_reference(current.in));
    }

    static void write(Case& current, const Node* result) {
        if (!result) return current.out.null();
        current.out.integer(Structure::value(const_cast<Node*>(result)));
    }
};

}  // namespace drill_kit
