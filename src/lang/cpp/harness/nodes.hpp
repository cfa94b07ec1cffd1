// Builds nodes of any kind from node tables, and reads them back. Nodes are `void*` here, so that
// this is compiled once whatever node types a solution has.
#pragma once

#include <vector>

#include "wire.hpp"

namespace drill_kit {

// How a result must stand to the arguments of its type.
enum class ResultRule { MayReuseNodes, Copy, CopyAndKeepOriginal };

struct NodeType {
    void* (*make)(int value);
    long long (*value)(void* node);
    // Whether a node's links are one list of any length, rather than a field each.
    bool has_link_list;
    std::size_t (*count_links)(void* node);
    void* (*link)(void* node, std::size_t slot);
    // Called for a node's links in their order.
    void (*set_link)(void* node, std::size_t slot, void* target);
    ResultRule rule;
};

struct NodeTable {
    std::vector<long long> values;
    // Every node's links, one node after another, and how many of them each node has.
    std::vector<int> links, link_counts;

    bool operator==(const NodeTable&) const = default;
};

// The nodes of one case. They are never freed, because the solution may have deleted them.
class Nodes {
public:
    Nodes();
    ~Nodes();

    // Forgets the arguments of the call before.
    void start_call();
    // Gives the first node of a table.
    void* read(Reader& in, const NodeType& type);
    // Gives one node of an earlier argument.
    void* read_reference(Reader& in);
    void write(Writer& out, const NodeType& type, void* root);

private:
    // An argument that a result must be a copy of.
    struct Original {
        const NodeType* type;
        std::vector<void*> nodes;
        NodeTable table;
    };

    std::vector<void*> built;
    std::vector<Original> originals;
};

}  // namespace drill_kit
