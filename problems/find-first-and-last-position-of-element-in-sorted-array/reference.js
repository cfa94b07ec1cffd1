/**
 * @param {number[]} nums
 * @param {number} target
 * @return {number[]}
 */
function searchRange(nums, target) {
    const first = lowerBound(nums, target);
    const after = lowerBound(nums, target + 1);
    return first === after ? [-1, -1] : [first, after - 1];
}

// The first index whose item is at least value, or the length.
function lowerBound(nums, value) {
    let low = 0, high = nums.length;
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (nums[middle] < value) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
