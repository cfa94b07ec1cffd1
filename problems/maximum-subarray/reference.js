/**
 * @param {number[]} nums
 * @return {number}
 */
function maxSubArray(nums) {
    // The largest sum of a run that ends at the latest item.
    let ending = 0;
    let best = nums[0];
    for (const num of nums) {
        ending = Math.max(num, ending + num);
        best = Math.max(best, ending);
    }
    return best;
}
