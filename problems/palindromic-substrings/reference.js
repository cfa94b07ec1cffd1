/**
 * @param {string} s
 * @return {number}
 */
function countSubstrings(s) {
    let count = 0;
    for (let middle = 0; middle < s.length; middle++) {
        // The middle is this letter, or the gap after it.
        count += countAround(s, middle, middle);
        count += countAround(s, middle, middle + 1);
    }
    return count;
}

function countAround(s, left, right) {
    let count = 0;
    while (left >= 0 && right < s.length && s[left] === s[right]) {
        count++;
        left--;
        right++;
    }
    return count;
}
