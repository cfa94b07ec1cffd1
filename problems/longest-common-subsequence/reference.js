/**
 * @param {string} text1
 * @param {string} text2
 * @return {number}
 */
function longestCommonSubsequence(text1, text2) {
    const n = text2.length;
    // common[j] is the answer for the letters of text1 so far and the
    // first j of text2.
    const common = new Array(n + 1).fill(0);
    for (const letter of text1) {
        let diagonal = 0;
        for (let j = 1; j <= n; j++) {
            const above = common[j];
            if (letter === text2[j - 1]) {
                common[j] = diagonal + 1;
            } else {
                common[j] = Math.max(above, common[j - 1]);
            }
            diagonal = above;
        }
    }
    return common[n];
}
