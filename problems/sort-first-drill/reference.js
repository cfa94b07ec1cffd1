/**
 * @param {number[]} nums
 * @return {number}
 */
function tightestGapBetweenItems(nums) {
    // Without a comparator, sort() would order the numbers as text.
    nums.sort((a, b) => a - b);
    // Once sorted, the closest two items are neighbours.
    let tightest = Infinity;
    for (let i = 1; i < nums.length; i++) {
        tightest = Math.min(tightest, nums[i] - nums[i - 1]);
    }
    return tightest;
}
