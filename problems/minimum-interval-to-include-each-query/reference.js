/**
 * @param {number[][]} intervals
 * @param {number[]} queries
 * @return {number[]}
 */
function minInterval(intervals, queries) {
    intervals.sort((a, b) => a[0] - b[0]);
    const order = [...queries.keys()];
    order.sort((a, b) => queries[a] - queries[b]);
    const answers = new Array(queries.length).fill(-1);
    // LeetCode and drill supply this queue. JavaScript itself has no heap.
    const heap = new PriorityQueue((a, b) => a.size - b.size);
    let next = 0;
    for (const i of order) {
        const query = queries[i];
        while (next < intervals.length && intervals[next][0] <= query) {
            const [left, right] = intervals[next++];
            heap.enqueue({ size: right - left + 1, right });
        }
        // An interval that has ended is no use to later queries either.
        while (!heap.isEmpty() && heap.front().right < query) {
            heap.dequeue();
        }
        if (!heap.isEmpty()) answers[i] = heap.front().size;
    }
    return answers;
}
