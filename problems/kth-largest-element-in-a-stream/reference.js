// LeetCode and drill supply this queue. JavaScript itself has no heap.
class KthLargest {
    /**
     * @param {number} k
     * @param {number[]} nums
     */
    constructor(k, nums) {
        this.k = k;
        // A min-heap of the k largest numbers.
        this.largest = new MinPriorityQueue();
        for (const num of nums) this.add(num);
    }

    /**
     * @param {number} val
     * @return {number}
     */
    add(val) {
        this.largest.enqueue(val);
        if (this.largest.size() > this.k) this.largest.dequeue();
        return this.largest.front();
    }
}
