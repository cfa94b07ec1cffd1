/**
 * @param {number[]} nums
 * @return {number}
 */
function rob(nums) {
    const n = nums.length;
    if (n === 1) return nums[0];
    // One end or the other is left alone, and the rest is a row.
    return Math.max(robRow(nums, 1, n), robRow(nums, 0, n - 1));
}

function robRow(nums, start, end) {
    let earlier = 0, best = 0;
    for (let i = start; i < end; i++) {
        [earlier, best] = [best, Math.max(best, earlier + nums[i])];
    }
    return best;
}
