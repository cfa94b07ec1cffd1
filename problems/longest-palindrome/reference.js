/**
 * @param {string} s
 * @return {number}
 */
function longestPalindrome(s) {
    const counts = new Map();
    for (const letter of s) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    let length = 0;
    for (const count of counts.values()) length += count - (count % 2);
    // One letter without a partner can stand in the middle.
    return length < s.length ? length + 1 : length;
}
