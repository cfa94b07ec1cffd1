/**
 * @param {string} s
 * @param {string} t
 * @return {boolean}
 */
function isAnagram(s, t) {
    // Without its order, a word is just a count of each letter.
    const counts = new Array(26).fill(0);
    const a = "a".charCodeAt(0);
    for (const letter of s) counts[letter.charCodeAt(0) - a]++;
    for (const letter of t) counts[letter.charCodeAt(0) - a]--;
    return counts.every((count) => count === 0);
}
