/**
 * @param {number[]} nums
 * @param {number} k
 * @return {number}
 */
function subarraySum(nums, k) {
    // The empty prefix lets a subarray start at index 0.
    const seen = new Map([[0, 1]]);
    let prefix = 0, count = 0;
    for (const num of nums) {
        prefix += num;
        // Looking first keeps a prefix from matching itself.
        count += seen.get(prefix - k) ?? 0;
        seen.set(prefix, (seen.get(prefix) ?? 0) + 1);
    }
    return count;
}
