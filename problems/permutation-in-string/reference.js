/**
 * @param {string} s1
 * @param {string} s2
 * @return {boolean}
 */
function checkInclusion(s1, s2) {
    const m = s1.length, a = "a".charCodeAt(0);
    const need = new Array(26).fill(0), have = new Array(26).fill(0);
    for (const letter of s1) need[letter.charCodeAt(0) - a]++;
    for (let right = 0; right < s2.length; right++) {
        have[s2.charCodeAt(right) - a]++;
        // The window keeps only the last m letters.
        if (right >= m) have[s2.charCodeAt(right - m) - a]--;
        if (have.every((count, i) => count === need[i])) return true;
    }
    return false;
}
