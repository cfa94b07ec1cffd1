const LETTER_OR_DIGIT = /[a-z0-9]/i;

/**
 * @param {string} s
 * @return {boolean}
 */
function isPalindrome(s) {
    let left = 0, right = s.length - 1;
    // One step a turn, so that this test keeps both indexes in range.
    while (left < right) {
        if (!LETTER_OR_DIGIT.test(s[left])) {
            left++;
        } else if (!LETTER_OR_DIGIT.test(s[right])) {
            right--;
        } else if (s[left].toLowerCase() === s[right].toLowerCase()) {
            left++;
            right--;
        } else {
            return false;
        }
    }
    return true;
}
