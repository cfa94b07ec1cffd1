/**
 * @param {number[][]} points
 * @return {number}
 */
function minCostConnectPoints(points) {
    const n = points.length;
    // Each outside point's cheapest cable to the tree.
    const cost = new Array(n).fill(Infinity);
    const joined = new Array(n).fill(false);
    cost[0] = 0;
    let total = 0;
    for (let round = 0; round < n; round++) {
        let best = -1;
        for (let i = 0; i < n; i++) {
            if (!joined[i] && (best < 0 || cost[i] < cost[best])) best = i;
        }
        joined[best] = true;
        total += cost[best];
        const [x, y] = points[best];
        points.forEach(([a, b], i) => {
            cost[i] = Math.min(cost[i], Math.abs(a - x) + Math.abs(b - y));
        });
    }
    return total;
}
