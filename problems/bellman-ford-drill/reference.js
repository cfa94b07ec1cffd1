/**
 * @param {number} n
 * @param {number[][]} roads
 * @param {number[]} costs
 * @return {number[]}
 */
function lowestCosts(n, roads, costs) {
    const INF = 1_000_000_000;
    const dist = new Array(n).fill(INF);
    dist[0] = 0;
    for (let round = 0; round < n; round++) {
        // Reading from a copy adds at most one edge in each round.
        const before = [...dist];
        for (const [i, [a, b]] of roads.entries()) {
            if (before[a] !== INF) {
                dist[b] = Math.min(dist[b], before[a] + costs[i]);
            }
        }
        if (dist.every((d, node) => d === before[node])) return dist;
    }
    // Round n still lowered a cost: there is a negative cycle.
    return [];
}
