/**
 * @param {string} s
 * @param {number} k
 * @return {number}
 */
function characterReplacement(s, k) {
    const counts = new Map();
    let left = 0, highest = 0;
    for (let right = 0; right < s.length; right++) {
        counts.set(s[right], (counts.get(s[right]) ?? 0) + 1);
        // Only a record count can give a longer answer, so `highest`
        // never falls.
        highest = Math.max(highest, counts.get(s[right]));
        if (right - left + 1 > highest + k) {
            counts.set(s[left], counts.get(s[left]) - 1);
            left++;
        }
    }
    // The window never shrinks, so it ends at the best length.
    return s.length - left;
}
