/**
 * @param {number} n
 * @param {number[][]} flights
 * @param {number} src
 * @param {number} dst
 * @param {number} k
 * @return {number}
 */
function findCheapestPrice(n, flights, src, dst, k) {
    const cost = new Array(n).fill(Infinity);
    cost[src] = 0;
    for (let round = 0; round <= k; round++) {
        // Reading the old prices lets a round add only one flight.
        const before = [...cost];
        for (const [from, to, price] of flights) {
            cost[to] = Math.min(cost[to], before[from] + price);
        }
    }
    return cost[dst] === Infinity ? -1 : cost[dst];
}
