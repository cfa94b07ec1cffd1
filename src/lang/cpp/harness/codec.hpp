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

// With plain `new`, so that a solution may delete it. Its own type may have any usual constructor.
template <class Node>
Node* make_node(int value) {
    Node* node;
    if constexpr (requires { Node(value); }) {
        node = new Node(value);
    } else if constexpr (requires { Node(value, nullptr); }) {
        node = new Node(value, nullptr);
    } else if constexpr (requires { Node(value, nullptr, nullptr); }) {
        node = new Node(value, nullptr, nullptr);
    } else {
        node = new Node();
    }
    node->val = value;
    return node;
}

template <class Node>
long long value_of(void* node) {
    return static_cast<Node*>(node)->val;
}

// A node whose links are the fields `first` and `second`. A list's has `next` as both.
template <class Node, auto first, auto second>
constexpr NodeType linked_by = {
    [](int value) -> void* {
        Node* node = make_node<Node>(value);
        node->*first = node->*second = nullptr;
        return node;
    },
    value_of<Node>,
    nullptr,
    [](void* node, std::size_t index) -> void* {
        return static_cast<Node*>(node)->*(index == 0 ? first : second);
    },
    [](void* node, std::size_t index, void* target) {
        static_cast<Node*>(node)->*(index == 0 ? first : second) = static_cast<Node*>(target);
    },
};

template <class Node>
constexpr NodeType graph_node = {
    [](int value) -> void* { return make_node<Node>(value); },
    value_of<Node>,
    [](void* node) { return static_cast<Node*>(node)->neighbors.size(); },
    [](void* node, std::size_t index) -> void* {
        return static_cast<Node*>(node)->neighbors[index];
    },
    [](void* node, std::size_t, void* target) {
        static_cast<Node*>(node)->neighbors.push_back(static_cast<Node*>(target));
    },
};

template <class Node, const NodeType& type, auto reader, auto writer>
struct Linked {
    static Node* read(Case& current) {
        return static_cast<Node*>((current.nodes.*reader)(current.in, type));
    }

    static void write(Case& current, const Node* result) {
        (current.nodes.*writer)(current.out, type, const_cast<Node*>(result));
    }
};

template <class Node, auto reader = &Nodes::read_list>
using LinkedList =
    Linked<Node, linked_by<Node, &Node::next, &Node::next>, reader, &Nodes::write_list>;

template <class Node>
using CyclicList = LinkedList<Node, &Nodes::read_cyclic_list>;

template <class Node, auto reader = &Nodes::read_tree, auto writer = &Nodes::write_tree>
using Tree = Linked<Node, linked_by<Node, &Node::left, &Node::right>, reader, writer>;

template <class Node>
using TreeRef = Tree<Node, &Nodes::read_tree_ref, &Nodes::write_tree_ref>;

template <class Node>
using Graph = Linked<Node, graph_node<Node>, &Nodes::read_graph, &Nodes::write_graph>;

}  // namespace drill_kit
