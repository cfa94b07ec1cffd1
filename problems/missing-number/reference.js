/**
 * @param {number[]} nums
 * @return {number}
 */
function missingNumber(nums) {
    // With the indexes, this covers 0 to n. Each number that is present
    // then cancels.
    let missing = nums.length;
    for (let i = 0; i < nums.length; i++) missing ^= i ^ nums[i];
    return missing;
}
