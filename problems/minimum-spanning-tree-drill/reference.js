/**
 * @param {number} n
 * @param {number[][]} cables
 * @param {number[]} costs
 * @return {number}
 */
function largestSaving(n, cables, costs) {
    const parent = Array.from({ length: n }, (_, x) => x);

    function find(x) {
        while (parent[x] !== x) {
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }

    const order = [...costs.keys()].sort((i, j) => costs[i] - costs[j]);
    let saved = 0;
    for (const i of order) {
        const a = find(cables[i][0]), b = find(cables[i][1]);
        if (a === b) {
            // It would close a cycle.
            saved += costs[i];
        } else {
            // It joins two groups, so it is in the spanning tree.
            parent[b] = a;
        }
    }
    return saved;
}
