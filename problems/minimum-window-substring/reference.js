/**
 * @param {string} s
 * @param {string} t
 * @return {string}
 */
function minWindow(s, t) {
    // Copies of each letter that the window lacks; negative for a surplus.
    const need = new Array(128).fill(0);
    for (const letter of t) need[letter.charCodeAt(0)]++;
    let missing = t.length;
    let left = 0, bestStart = 0, bestLength = Infinity;
    for (let right = 0; right < s.length; right++) {
        const entering = s.charCodeAt(right);
        if (need[entering] > 0) missing--;
        need[entering]--;
        while (missing === 0) {
            if (right - left + 1 < bestLength) {
                bestStart = left;
                bestLength = right - left + 1;
            }
            const leaving = s.charCodeAt(left);
            need[leaving]++;
            if (need[leaving] > 0) missing++;
            left++;
        }
    }
    if (bestLength === Infinity) return "";
    return s.slice(bestStart, bestStart + bestLength);
}
