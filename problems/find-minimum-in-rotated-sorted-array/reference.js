/**
 * @param {number[]} nums
 * @return {number}
 */
function findMin(nums) {
    let low = 0, high = nums.length - 1;
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (nums[middle] > nums[high]) {
            // The values drop somewhere after the middle.
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return nums[low];
}
