/**
 * @param {number[]} nums
 * @return {boolean}
 */
function containsDuplicate(nums) {
    const seen = new Set();
    for (const num of nums) {
        // Look before adding, or every number would find itself.
        if (seen.has(num)) return true;
        seen.add(num);
    }
    return false;
}
