/**
 * @param {number[]} nums
 * @return {number}
 */
function singleNumber(nums) {
    // The two copies of a value cancel.
    return nums.reduce((single, num) => single ^ num, 0);
}
