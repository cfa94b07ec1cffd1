/**
 * @param {number[]} nums
 * @return {number[]}
 */
function cutGaps(nums) {
    const n = nums.length;
    // prefix[i] describes the first i items, and suffix[i] the rest.
    const prefix = new Array(n + 1).fill(-Infinity);
    const suffix = new Array(n + 1).fill(Infinity);
    for (let i = 0; i < n; i++) {
        prefix[i + 1] = Math.max(prefix[i], nums[i]);
    }
    for (let i = n - 1; i >= 0; i--) {
        suffix[i] = Math.min(suffix[i + 1], nums[i]);
    }
    const gaps = [];
    for (let i = 1; i < n; i++) gaps.push(prefix[i] - suffix[i]);
    return gaps;
}
