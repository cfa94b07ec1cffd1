/**
 * @param {number} n
 * @param {number[][]} edges
 * @return {number[]}
 */
function findMinHeightTrees(n, edges) {
    const graph = Array.from({ length: n }, () => []);
    for (const [a, b] of edges) {
        graph[a].push(b);
        graph[b].push(a);
    }
    const degree = graph.map((others) => others.length);
    let leaves = [...degree.keys()].filter((node) => degree[node] <= 1);

    // Removing all the leaves does not change the best roots.
    let left = n;
    while (left > 2) {
        left -= leaves.length;
        const next = [];
        for (const leaf of leaves) {
            for (const other of graph[leaf]) {
                if (--degree[other] === 1) next.push(other);
            }
        }
        leaves = next;
    }
    return leaves;
}
