/**
 * @param {number[][]} times
 * @param {number} n
 * @param {number} k
 * @return {number}
 */
function networkDelayTime(times, n, k) {
    const graph = Array.from({ length: n + 1 }, () => []);
    for (const [from, to, delay] of times) graph[from].push([to, delay]);

    const reached = new Set();
    // A min-heap of [time, node]. LeetCode and drill supply this queue.
    const heap = new PriorityQueue((a, b) => a[0] - b[0]);
    heap.enqueue([0, k]);
    let last = 0;
    while (!heap.isEmpty()) {
        const [time, node] = heap.dequeue();
        // Only the first arrival at a computer counts.
        if (reached.has(node)) continue;
        reached.add(node);
        last = time;
        for (const [next, delay] of graph[node]) {
            heap.enqueue([time + delay, next]);
        }
    }
    return reached.size === n ? last : -1;
}
