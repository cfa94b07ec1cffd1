/**
 * @param {number[]} nums
 * @return {number[][]}
 */
function subsets(nums) {
    const found = [];
    const chosen = [];

    function extend(start) {
        // A copy, since `chosen` will change.
        found.push([...chosen]);
        for (let i = start; i < nums.length; i++) {
            chosen.push(nums[i]);
            // Only later numbers may follow: one order for each subset.
            extend(i + 1);
            chosen.pop();
        }
    }

    extend(0);
    return found;
}
