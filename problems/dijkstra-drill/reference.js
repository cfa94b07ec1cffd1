/**
 * @param {number[]} heights
 * @param {number[][]} trails
 * @return {number[]}
 */
function hutCosts(heights, trails) {
    const graph = heights.map(() => []);
    for (const [a, b] of trails) {
        const weight = (heights[a] - heights[b]) ** 2;
        graph[a].push([b, weight]);
        graph[b].push([a, weight]);
    }

    const dist = new Array(heights.length).fill(Infinity);
    dist[0] = 0;
    // A min-heap of [cost, node]. LeetCode and drill supply this queue.
    const heap = new PriorityQueue((x, y) => x[0] - y[0]);
    heap.enqueue([0, 0]);
    while (!heap.isEmpty()) {
        const [cost, node] = heap.dequeue();
        // Out of date: a cheaper route was found.
        if (cost > dist[node]) continue;
        for (const [next, weight] of graph[node]) {
            if (cost + weight < dist[next]) {
                dist[next] = cost + weight;
                heap.enqueue([dist[next], next]);
            }
        }
    }
    return dist.map((d) => (d === Infinity ? -1 : d));
}
