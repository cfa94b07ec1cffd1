/**
 * @param {number[]} nums
 * @return {number}
 */
function majorityElement(nums) {
    let candidate = nums[0], votes = 0;
    for (const num of nums) {
        if (votes === 0) candidate = num;
        // Two different numbers cancel, and the majority outlasts all.
        votes += num === candidate ? 1 : -1;
    }
    return candidate;
}
