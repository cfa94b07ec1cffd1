/**
 * @param {number[][]} edges
 * @return {number[]}
 */
function findRedundantConnection(edges) {
    const parent = Array.from({ length: edges.length + 1 }, (_, i) => i);
    function find(node) {
        while (parent[node] !== node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
    for (const [a, b] of edges) {
        const rootA = find(a), rootB = find(b);
        // Already connected: this is the last edge of the cycle.
        if (rootA === rootB) return [a, b];
        parent[rootA] = rootB;
    }
    return [];
}
