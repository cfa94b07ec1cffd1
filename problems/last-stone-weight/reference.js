/**
 * @param {number[]} stones
 * @return {number}
 */
function lastStoneWeight(stones) {
    // LeetCode and drill supply this queue. JavaScript itself has no heap.
    const heap = PriorityQueue.fromArray(stones, (a, b) => b - a);
    while (heap.size() > 1) {
        const first = heap.dequeue(), second = heap.dequeue();
        if (first !== second) heap.enqueue(first - second);
    }
    return heap.isEmpty() ? 0 : heap.front();
}
