/**
 * @param {number[]} nums
 * @return {number}
 */
function longestConsecutive(nums) {
    const present = new Set(nums);
    let longest = 0;
    for (const start of present) {
        // Walking only from a run's start visits each number once.
        if (present.has(start - 1)) continue;
        let end = start;
        while (present.has(end)) end++;
        longest = Math.max(longest, end - start);
    }
    return longest;
}
