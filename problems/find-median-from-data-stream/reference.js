// LeetCode and drill supply these queues. JavaScript itself has no heap.
class MedianFinder {
    // The smaller half, which also holds an odd middle number.
    lower = new MaxPriorityQueue();
    upper = new MinPriorityQueue();

    /** @param {number} num */
    addNum(num) {
        // Only the largest of the smaller half crosses over, so the
        // halves never overlap.
        this.lower.enqueue(num);
        this.upper.enqueue(this.lower.dequeue());
        if (this.upper.size() > this.lower.size()) {
            this.lower.enqueue(this.upper.dequeue());
        }
    }

    /** @return {number} */
    findMedian() {
        if (this.lower.size() > this.upper.size()) {
            return this.lower.front();
        }
        return (this.lower.front() + this.upper.front()) / 2;
    }
}
