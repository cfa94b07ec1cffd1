/**
 * @param {number[]} nums
 * @return {number}
 */
function findPeakElement(nums) {
    let low = 0, high = nums.length - 1;
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        // The uphill side always holds a peak.
        if (nums[middle] < nums[middle + 1]) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
