/**
 * @param {string} s
 * @return {string}
 */
function longestPalindrome(s) {
    let bestStart = 0, bestLength = 0;

    function grow(left, right) {
        while (left >= 0 && right < s.length && s[left] === s[right]) {
            left--;
            right++;
        }
        // Both ends have gone one step too far.
        const length = right - left - 1;
        if (length > bestLength) {
            bestStart = left + 1;
            bestLength = length;
        }
    }

    for (let middle = 0; middle < s.length; middle++) {
        // The middle is this character, or the gap after it.
        grow(middle, middle);
        grow(middle, middle + 1);
    }
    return s.slice(bestStart, bestStart + bestLength);
}
