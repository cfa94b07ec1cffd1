/**
 * @param {number[]} nums
 * @return {boolean}
 */
function canJump(nums) {
    // A jump may be cut short, so every index up to here is reachable.
    let reach = 0;
    for (let i = 0; i < nums.length; i++) {
        if (i > reach) return false;
        reach = Math.max(reach, i + nums[i]);
    }
    return true;
}
