/**
 * @param {string} s
 * @param {string} p
 * @return {number[]}
 */
function findAnagrams(s, p) {
    const m = p.length, a = "a".charCodeAt(0);
    const need = new Array(26).fill(0), have = new Array(26).fill(0);
    for (const letter of p) need[letter.charCodeAt(0) - a]++;
    const starts = [];
    for (let right = 0; right < s.length; right++) {
        have[s.charCodeAt(right) - a]++;
        // The window keeps only the last m letters.
        if (right >= m) have[s.charCodeAt(right - m) - a]--;
        if (have.every((count, i) => count === need[i])) {
            starts.push(right - m + 1);
        }
    }
    return starts;
}
