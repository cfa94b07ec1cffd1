/**
 * @param {number[]} nums
 * @param {number} k
 * @return {number[]}
 */
function maxSlidingWindow(nums, k) {
    // Indexes whose numbers decrease, so the maximum is at the front.
    // shift() can take O(n), so an index marks the front instead.
    const window = [], maximums = [];
    let front = 0;
    for (let i = 0; i < nums.length; i++) {
        // An older number that is no larger is never needed again.
        while (window.length > front && nums[window.at(-1)] <= nums[i]) {
            window.pop();
        }
        window.push(i);
        if (window[front] === i - k) front++;
        if (i + 1 >= k) maximums.push(nums[window[front]]);
    }
    return maximums;
}
