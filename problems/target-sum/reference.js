/**
 * @param {number[]} nums
 * @param {number} target
 * @return {number}
 */
function findTargetSumWays(nums, target) {
    const total = nums.reduce((sum, num) => sum + num, 0);
    if (Math.abs(target) > total || (total - target) % 2 !== 0) return 0;
    const minus = (total - target) / 2;
    // ways[sum] counts the subsets, of numbers to negate, with that sum.
    const ways = new Array(minus + 1).fill(0);
    ways[0] = 1;
    for (const num of nums) {
        for (let sum = minus; sum >= num; sum--) {
            ways[sum] += ways[sum - num];
        }
    }
    return ways[minus];
}
