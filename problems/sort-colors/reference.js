/**
 * @param {number[]} nums
 * @return {void} Changes nums in place.
 */
function sortColors(nums) {
    // 0s lie before low, 1s from there to i, and 2s from high on.
    let low = 0, i = 0, high = nums.length;
    while (i < high) {
        if (nums[i] === 0) {
            [nums[i], nums[low]] = [nums[low], nums[i]];
            low++;
            i++;
        } else if (nums[i] === 1) {
            i++;
        } else {
            // The item that arrives is unread, so i stays.
            high--;
            [nums[i], nums[high]] = [nums[high], nums[i]];
        }
    }
}
