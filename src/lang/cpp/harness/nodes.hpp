// Builds linked lists, trees and graphs from values, and reads them back. Nodes are `void*` here,
// so that this is compiled once whatever node types a solution has.
#pragma once

#include <vector>

#include "wire.hpp"

namespace drill_kit {

// A node's links are its `next`, its `left` and `right`, or its `neighbors`.
struct NodeType {
    void* (*make)(int value);
    long long (*value)(void* node);
    std::size_t (*count_links)(void* node);
    void* (*link)(void* node, std::size_t index);
    void (*set_link)(void* node, std::size_t index, void* target);
};

// The nodes of one case. They are never freed, because the solution may have deleted them.
class Nodes {
public:
    Nodes();
    ~Nodes();

    void* read_list(Reader& in, const NodeType& type);
    // Reads a list, and then the index that its tail links to.
    void* read_cyclic_list(Reader& in, const NodeType& type);
    void* read_tree(Reader& in, const NodeType& type);
    // A node of the first tree that was read.
    void* read_tree_ref(Reader& in, const NodeType& type);
    void* read_graph(Reader& in, const NodeType& type);

    void write_list(Writer& out, const NodeType& type, void* head);
    void write_tree(Writer& out, const NodeType& type, void* root);
    void write_tree_ref(Writer& out, const NodeType& type, void* node);
    void write_graph(Writer& out, const NodeType& type, void* start);

private:
    std::vector<void*> last_list, first_tree, graph;
};

}  // namespace drill_kit
