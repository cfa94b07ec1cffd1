/**
 * @param {number} n
 * @param {number[][]} pairs
 * @return {number[][]}
 */
function friendLists(n, pairs) {
    // Not fill([]), which would be one list shared by all nodes.
    const graph = Array.from({ length: n }, () => []);
    for (const [a, b] of pairs) {
        // An undirected edge goes in twice.
        graph[a].push(b);
        graph[b].push(a);
    }
    return graph;
}
