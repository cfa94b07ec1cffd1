/**
 * @param {number[]} nums
 * @param {number} k
 * @return {number}
 */
function findKthLargest(nums, k) {
    // LeetCode and drill supply this queue. JavaScript itself has no heap.
    // It holds the k largest so far, with the smallest of them on top.
    const heap = new PriorityQueue((a, b) => a - b);
    for (const num of nums) {
        heap.enqueue(num);
        if (heap.size() > k) heap.dequeue();
    }
    return heap.front();
}
