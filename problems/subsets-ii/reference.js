/**
 * @param {number[]} nums
 * @return {number[][]}
 */
function subsetsWithDup(nums) {
    nums.sort((a, b) => a - b);
    const found = [];
    const chosen = [];

    function extend(start) {
        // A copy, since `chosen` will change.
        found.push([...chosen]);
        for (let i = start; i < nums.length; i++) {
            // This value has already been tried in this place.
            if (i > start && nums[i] === nums[i - 1]) continue;
            chosen.push(nums[i]);
            extend(i + 1);
            chosen.pop();
        }
    }

    extend(0);
    return found;
}
