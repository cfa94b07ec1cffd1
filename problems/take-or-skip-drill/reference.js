/**
 * @param {number[]} nums
 * @return {number}
 */
function bestAlternatingSum(nums) {
    // The best totals with an even or an odd number of items taken.
    let even = 0, odd = -Infinity;
    for (const num of nums) {
        // Taking the item changes the state. Skipping it does not.
        const toEven = odd - num, toOdd = even + num;
        even = Math.max(even, toEven);
        odd = Math.max(odd, toOdd);
    }
    return Math.max(even, odd);
}
