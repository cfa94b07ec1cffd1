const KEYS = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

/**
 * @param {string} digits
 * @return {string[]}
 */
function letterCombinations(digits) {
    const found = [];
    // One letter for each digit so far.
    const word = [];

    function extend() {
        if (word.length === digits.length) {
            found.push(word.join(""));
            return;
        }
        for (const letter of KEYS[Number(digits[word.length]) - 2]) {
            word.push(letter);
            extend();
            word.pop();
        }
    }

    if (digits.length > 0) extend();
    return found;
}
