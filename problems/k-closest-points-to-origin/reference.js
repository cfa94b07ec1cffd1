/**
 * @param {number[][]} points
 * @param {number} k
 * @return {number[][]}
 */
function kClosest(points, k) {
    const squared = ([x, y]) => x * x + y * y;
    // LeetCode and drill supply this queue. JavaScript itself has no heap.
    // The farthest point kept is on top, ready to leave.
    const heap = new PriorityQueue((a, b) => squared(b) - squared(a));
    for (const point of points) {
        heap.enqueue(point);
        if (heap.size() > k) heap.dequeue();
    }
    return heap.toArray();
}
