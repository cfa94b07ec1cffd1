/**
 * @param {number[]} nums
 * @return {number}
 */
function minStartValue(nums) {
    // Starting lowest at 0 keeps the answer at 1 or more.
    let total = 0, lowest = 0;
    for (const num of nums) {
        total += num;
        lowest = Math.min(lowest, total);
    }
    return 1 - lowest;
}
