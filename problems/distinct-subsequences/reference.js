/**
 * @param {string} s
 * @param {string} t
 * @return {number}
 */
function numDistinct(s, t) {
    // ways[j] counts the ways to spell the first j letters of t.
    const ways = new Array(t.length + 1).fill(0);
    ways[0] = 1;
    for (const letter of s) {
        // Right to left, so that ways[j] has not used this letter yet.
        for (let j = t.length - 1; j >= 0; j--) {
            if (letter === t[j]) ways[j + 1] += ways[j];
        }
    }
    return ways[t.length];
}
