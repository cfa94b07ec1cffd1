/**
 * @param {number[]} nums
 * @return {number}
 */
function closestRepeatDistance(nums) {
    const latest = new Map();
    let closest = Infinity;
    for (let i = 0; i < nums.length; i++) {
        if (latest.has(nums[i])) {
            closest = Math.min(closest, i - latest.get(nums[i]));
        }
        // Overwrite: for what follows, the latest copy is the closest.
        latest.set(nums[i], i);
    }
    return closest === Infinity ? -1 : closest;
}
