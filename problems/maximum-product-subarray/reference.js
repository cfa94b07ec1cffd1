/**
 * @param {number[]} nums
 * @return {number}
 */
function maxProduct(nums) {
    // The extreme products of runs that end here. A negative item swaps
    // their roles.
    let high = 1, low = 1;
    let best = nums[0];
    for (const num of nums) {
        const fromHigh = high * num, fromLow = low * num;
        high = Math.max(num, fromHigh, fromLow);
        low = Math.min(num, fromHigh, fromLow);
        best = Math.max(best, high);
    }
    return best;
}
