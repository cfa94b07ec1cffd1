#include "nodes.hpp"

#include <unordered_set>

#include "crash.hpp"

namespace drill_kit {
namespace {

// While one lives, a bad pointer is one that the solution left in its result.
struct FollowingResult {
    FollowingResult() { is_following_result = true; }
    ~FollowingResult() { is_following_result = false; }
};

void* first_of(const std::vector<void*>& nodes) { return nodes.empty() ? nullptr : nodes[0]; }

}  // namespace

Nodes::Nodes() = default;
Nodes::~Nodes() = default;

void* Nodes::read_list(Reader& in, const NodeType& type) {
    last_list.resize(in.list());
    for (std::size_t index = 0; index < last_list.size(); ++index) {
        last_list[index] = type.make(in.integer());
        if (index > 0) type.set_link(last_list[index - 1], 0, last_list[index]);
    }
    return first_of(last_list);
}

void* Nodes::read_cyclic_list(Reader& in, const NodeType& type) {
    void* head = read_list(in, type);
    long long position = in.integer();
    if (position >= 0) type.set_link(last_list.back(), 0, last_list[position]);
    return head;
}

void* Nodes::read_tree(Reader& in, const NodeType& type) {
    std::vector<void*> nodes;
    for (std::size_t slot = 0, count = in.list(); slot < count; ++slot) {
        if (in.skips_null()) continue;
        nodes.push_back(type.make(in.integer()));
        if (slot > 0) type.set_link(nodes[(slot - 1) / 2], (slot - 1) % 2, nodes.back());
    }
    if (first_tree.empty()) first_tree = nodes;
    return first_of(nodes);
}

void* Nodes::read_tree_ref(Reader& in, const NodeType& type) {
    long long value = in.integer();
    for (void* node : first_tree) {
        if (type.value(node) == value) return node;
    }
    return nullptr;
}

void* Nodes::read_graph(Reader& in, const NodeType& type) {
    graph.resize(in.list());
    for (std::size_t index = 0; index < graph.size(); ++index) graph[index] = type.make(index + 1);
    for (void* node : graph) {
        for (std::size_t index = 0, count = in.list(); index < count; ++index) {
            type.set_link(node, index, graph[in.integer() - 1]);
        }
    }
    return first_of(graph);
}

void Nodes::write_list(Writer& out, const NodeType& type, void* head) {
    FollowingResult following;
    std::vector<int> values;
    // In a cycle, the walk comes back to the node that it left at the last power of two.
    void* landmark = nullptr;
    for (void* node = head; node; node = type.link(node, 0)) {
        if (node == landmark) return out.reject("a linked list with a cycle");
        values.push_back(type.value(node));
        if ((values.size() & (values.size() - 1)) == 0) landmark = node;
    }
    out.integers(values);
}

void Nodes::write_tree(Writer& out, const NodeType& type, void* root) {
    FollowingResult following;
    std::vector<void*> slots{root};
    std::unordered_set<void*> seen;
    for (std::size_t index = 0; index < slots.size(); ++index) {
        void* node = slots[index];
        if (!node) continue;
        if (!seen.insert(node).second) return out.reject("a tree that reaches one node twice");
        slots.push_back(type.link(node, 0));
        slots.push_back(type.link(node, 1));
    }
    while (!slots.empty() && !slots.back()) slots.pop_back();
    out.list(slots.size());
    for (void* node : slots) write_tree_ref(out, type, node);
}

void Nodes::write_tree_ref(Writer& out, const NodeType& type, void* node) {
    node ? out.integer(type.value(node)) : out.null();
}

void Nodes::write_graph(Writer& out, const NodeType& type, void* start) {
    if (!start) return out.list(0);
    FollowingResult following;
    std::vector<void*> reached{start};
    std::unordered_set<void*> seen{start};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        for (std::size_t link = 0; link < type.count_links(reached[index]); ++link) {
            void* neighbour = type.link(reached[index], link);
            if (!neighbour) return out.reject("a graph with a null neighbour");
            if (seen.insert(neighbour).second) reached.push_back(neighbour);
        }
    }
    for (void* original : graph) {
        if (seen.count(original)) return out.reject("a graph that shares a node with the original");
    }
    if (type.value(start) != 1) return out.reject("a node other than node 1");
    std::vector<void*> numbered(reached.size());
    for (void* node : reached) {
        std::size_t index = type.value(node) - 1;
        if (index >= numbered.size() || numbered[index]) {
            return out.reject("a graph whose nodes are not numbered 1 to n, once each");
        }
        numbered[index] = node;
    }
    out.list(numbered.size());
    for (void* node : numbered) {
        std::vector<int> values(type.count_links(node));
        for (std::size_t link = 0; link < values.size(); ++link) {
            values[link] = type.value(type.link(node, link));
        }
        out.integers(values);
    }
}

}  // namespace drill_kit
