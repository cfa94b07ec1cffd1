/**
 * @param {number[]} nums
 * @param {number[][]} ranges
 * @return {number[]}
 */
function rangeXors(nums, ranges) {
    // prefix[i] is the XOR of the first i items.
    const prefix = [0];
    for (const num of nums) prefix.push(prefix.at(-1) ^ num);
    // The items before left are in both, so they cancel.
    return ranges.map(([left, right]) => prefix[right + 1] ^ prefix[left]);
}
