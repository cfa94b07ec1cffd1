#include "nodes.hpp"

#include <algorithm>
#include <unordered_map>

#include "crash.hpp"

namespace drill_kit {
namespace {

constexpr int NO_LINK = -1;

// While one lives, a bad pointer is one that the solution left in its result.
struct FollowingResult {
    FollowingResult() { is_following_result = true; }
    ~FollowingResult() { is_following_result = false; }
};

// Numbers some roots, and then breadth first all the nodes that they lead to.
struct Walk {
    std::vector<void*> reached;
    std::unordered_map<void*, int> indexes;
    NodeTable table;

    Walk(const NodeType& type, const std::vector<void*>& roots) {
        for (void* root : roots) index_of(root);
        for (std::size_t index = 0; index < reached.size(); ++index) {
            void* node = reached[index];
            std::size_t count = type.count_links(node);
            table.values.push_back(type.value(node));
            table.link_counts.push_back(count);
            for (std::size_t slot = 0; slot < count; ++slot) {
                table.links.push_back(index_of(type.link(node, slot)));
            }
        }
    }

    int index_of(void* node) {
        if (!node) return NO_LINK;
        auto [entry, is_new] = indexes.try_emplace(node, reached.size());
        if (is_new) reached.push_back(node);
        return entry->second;
    }
};

// A solution's own class may hold wider values, and those are not cut to fit.
void write_values(Writer& out, const std::vector<long long>& values) {
    std::vector<int> narrow(values.begin(), values.end());
    if (std::equal(values.begin(), values.end(), narrow.begin())) return out.integers(narrow);
    out.list(values.size());
    for (long long value : values) out.integer(value);
}

void write_links(Writer& out, const NodeType& type, const NodeTable& table) {
    if (!type.has_link_list) return out.integers(table.links);
    out.list(table.link_counts.size());
    auto row = table.links.begin();
    for (int count : table.link_counts) {
        out.integers(std::vector<int>(row, row + count));
        row += count;
    }
}

}  // namespace

Nodes::Nodes() = default;
Nodes::~Nodes() = default;

void Nodes::start_call() {
    built.clear();
    originals.clear();
}

void* Nodes::read(Reader& in, const NodeType& type) {
    in.list();
    std::vector<void*> nodes(in.list());
    for (void*& node : nodes) node = type.make(in.integer());
    in.list();
    for (void* node : nodes) {
        std::size_t count = type.has_link_list ? in.list() : type.count_links(node);
        for (std::size_t slot = 0; slot < count; ++slot) {
            long long link = in.integer();
            type.set_link(node, slot, link == NO_LINK ? nullptr : nodes[link]);
        }
    }
    built.insert(built.end(), nodes.begin(), nodes.end());
    if (type.rule != ResultRule::MayReuseNodes) {
        originals.push_back({&type, nodes, Walk(type, nodes).table});
    }
    return nodes.empty() ? nullptr : nodes[0];
}

void* Nodes::read_reference(Reader& in) { return built[in.integer()]; }

void Nodes::write(Writer& out, const NodeType& type, void* root) {
    if (!root) return out.null();
    FollowingResult following;
    Walk result(type, {root});
    bool shares_a_node = false, changed_the_original = false;
    for (const Original& original : originals) {
        if (original.type != &type) continue;
        for (void* node : original.nodes) shares_a_node |= result.indexes.contains(node);
        changed_the_original |= type.rule == ResultRule::CopyAndKeepOriginal &&
                                Walk(type, original.nodes).table != original.table;
    }
    out.list(4);
    write_values(out, result.table.values);
    write_links(out, type, result.table);
    out.boolean(shares_a_node);
    out.boolean(changed_the_original);
}

}  // namespace drill_kit
