/**
 * @param {number[]} nums
 * @return {number}
 */
function jump(nums) {
    let jumps = 0;
    // The furthest index that `jumps` jumps can get to.
    let end = 0;
    let reach = 0;
    for (let i = 0; i < nums.length - 1; i++) {
        reach = Math.max(reach, i + nums[i]);
        if (i === end) {
            jumps++;
            end = reach;
        }
    }
    return jumps;
}
