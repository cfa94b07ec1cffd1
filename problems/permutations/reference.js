/**
 * @param {number[]} nums
 * @return {number[][]}
 */
function permute(nums) {
    const found = [];
    const chosen = [];
    const used = new Array(nums.length).fill(false);

    function extend() {
        if (chosen.length === nums.length) {
            // A copy, since `chosen` will change.
            found.push([...chosen]);
            return;
        }
        // Order matters, so every call starts from the first number.
        for (let i = 0; i < nums.length; i++) {
            if (used[i]) continue;
            used[i] = true;
            chosen.push(nums[i]);
            extend();
            chosen.pop();
            used[i] = false;
        }
    }

    extend();
    return found;
}
