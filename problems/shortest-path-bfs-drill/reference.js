/**
 * @param {number} n
 * @param {number[][]} roads
 * @param {number[]} stations
 * @return {number[]}
 */
function stopsToHelp(n, roads, stations) {
    const graph = Array.from({ length: n }, () => []);
    for (const [a, b] of roads) {
        graph[a].push(b);
        graph[b].push(a);
    }

    const dist = new Array(n).fill(-1);
    for (const station of stations) dist[station] = 0;
    const queue = [...stations];
    // Read the queue by index, since shift() can take O(n) time.
    for (let head = 0; head < queue.length; head++) {
        const node = queue[head];
        for (const next of graph[node]) {
            // The first visit is by a shortest route.
            if (dist[next] === -1) {
                dist[next] = dist[node] + 1;
                queue.push(next);
            }
        }
    }
    return dist;
}
