/**
 * @param {number[]} nums
 * @param {number} target
 * @return {number}
 */
function search(nums, target) {
    let low = 0, high = nums.length - 1;
    while (low <= high) {
        const middle = Math.floor((low + high) / 2);
        if (nums[middle] === target) return middle;
        // One half is in order, and its ends say whether it can hold the
        // target.
        let isOnLeft;
        if (nums[low] <= nums[middle]) {
            isOnLeft = nums[low] <= target && target < nums[middle];
        } else {
            isOnLeft = !(nums[middle] < target && target <= nums[high]);
        }
        if (isOnLeft) {
            high = middle - 1;
        } else {
            low = middle + 1;
        }
    }
    return -1;
}
