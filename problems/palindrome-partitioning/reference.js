/**
 * @param {string} s
 * @return {string[][]}
 */
function partition(s) {
    const found = [];
    const pieces = [];

    function isPalindrome(left, right) {
        while (left < right) {
            if (s[left++] !== s[right--]) return false;
        }
        return true;
    }

    function extend(start) {
        if (start === s.length) {
            // A copy, since `pieces` will change.
            found.push([...pieces]);
            return;
        }
        for (let end = start; end < s.length; end++) {
            // If this piece is no palindrome, a longer one may still be.
            if (!isPalindrome(start, end)) continue;
            pieces.push(s.slice(start, end + 1));
            extend(end + 1);
            pieces.pop();
        }
    }

    extend(0);
    return found;
}
