/**
 * @param {number} n
 * @param {number[][]} edges
 * @return {boolean}
 */
function validTree(n, edges) {
    // With n - 1 edges, no cycle means that the graph is connected.
    if (edges.length !== n - 1) return false;
    const parent = Array.from({ length: n }, (_, node) => node);

    function root(node) {
        while (parent[node] !== node) {
            // Skipping a generation halves the path for the next search.
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }

    for (const [from, to] of edges) {
        const a = root(from), b = root(to);
        if (a === b) return false;
        parent[a] = b;
    }
    return true;
}
