/**
 * @param {number} n
 * @param {number[][]} edges
 * @return {number}
 */
function countComponents(n, edges) {
    const parent = Array.from({ length: n }, (_, node) => node);

    function root(node) {
        while (parent[node] !== node) {
            // Skipping a generation halves the path for the next search.
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }

    let components = n;
    for (const [from, to] of edges) {
        const a = root(from), b = root(to);
        if (a !== b) {
            parent[a] = b;
            components--;
        }
    }
    return components;
}
