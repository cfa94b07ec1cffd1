/**
 * @param {number[]} heights
 * @param {number} cuts
 * @return {number}
 */
function trimTallestHedges(heights, cuts) {
    let total = heights.reduce((sum, height) => sum + height, 0);
    // LeetCode and drill supply this queue. JavaScript itself has no heap.
    const heap = PriorityQueue.fromArray(heights, (a, b) => b - a);
    for (let cut = 0; cut < cuts; cut++) {
        const tallest = heap.dequeue();
        const trimmed = Math.floor(tallest / 2);
        heap.enqueue(trimmed);
        total -= tallest - trimmed;
    }
    return total;
}
