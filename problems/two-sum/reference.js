/**
 * @param {number[]} nums
 * @param {number} target
 * @return {number[]}
 */
function twoSum(nums, target) {
    const positions = new Map();
    for (let i = 0; i < nums.length; i++) {
        // Looking first keeps a number from pairing with itself.
        const partner = target - nums[i];
        if (positions.has(partner)) return [positions.get(partner), i];
        positions.set(nums[i], i);
    }
    return [];
}
