/**
 * @param {string} s
 * @return {number}
 */
function lengthOfLongestSubstring(s) {
    const lastSeen = new Map();
    let left = 0, longest = 0;
    for (let right = 0; right < s.length; right++) {
        if (lastSeen.has(s[right])) {
            // A copy behind the window must not pull it back.
            left = Math.max(left, lastSeen.get(s[right]) + 1);
        }
        lastSeen.set(s[right], right);
        longest = Math.max(longest, right - left + 1);
    }
    return longest;
}
