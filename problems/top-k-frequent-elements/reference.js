/**
 * @param {number[]} nums
 * @param {number} k
 * @return {number[]}
 */
function topKFrequent(nums, k) {
    const counts = new Map();
    for (const num of nums) counts.set(num, (counts.get(num) ?? 0) + 1);
    // No count exceeds the length, so counts can be indexes and need no
    // sort.
    const buckets = Array.from({ length: nums.length + 1 }, () => []);
    for (const [num, count] of counts) buckets[count].push(num);
    return buckets.reverse().flat().slice(0, k);
}
