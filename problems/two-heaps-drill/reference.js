/**
 * @param {number[]} nums
 * @return {number[]}
 */
function lowestThirdSums(nums) {
    // LeetCode and drill supply these. JavaScript itself has no heap.
    const low = new MaxPriorityQueue(), high = new MinPriorityQueue();
    const sums = [];
    let total = 0;
    for (let i = 0; i < nums.length; i++) {
        // Order: only the largest of low crosses to high.
        low.enqueue(nums[i]);
        total += nums[i] - low.front();
        high.enqueue(low.dequeue());
        // Size: low takes one back if it is too small.
        if (low.size() < Math.floor((i + 1) / 3)) {
            total += high.front();
            low.enqueue(high.dequeue());
        }
        sums.push(total);
    }
    return sums;
}
