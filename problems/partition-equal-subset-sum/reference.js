/**
 * @param {number[]} nums
 * @return {boolean}
 */
function canPartition(nums) {
    const total = nums.reduce((sum, num) => sum + num, 0);
    if (total % 2 === 1) return false;
    const half = total / 2;
    const possible = new Array(half + 1).fill(false);
    possible[0] = true;
    for (const num of nums) {
        // Downwards, so that the smaller sum does not contain num yet.
        for (let sum = half; sum >= num; sum--) {
            possible[sum] ||= possible[sum - num];
        }
    }
    return possible[half];
}
