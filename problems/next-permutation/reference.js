/**
 * @param {number[]} nums
 * @return {void} Changes nums in place.
 */
function nextPermutation(nums) {
    // The suffix from start never rises, so it cannot grow.
    let end = nums.length - 1, start = end;
    while (start > 0 && nums[start - 1] >= nums[start]) start--;
    if (start > 0) {
        const pivot = start - 1;
        const next = nums.findLastIndex((num) => num > nums[pivot]);
        [nums[pivot], nums[next]] = [nums[next], nums[pivot]];
    }
    // It still never rises, so reversing sorts it.
    for (; start < end; start++, end--) {
        [nums[start], nums[end]] = [nums[end], nums[start]];
    }
}
