/**
 * @param {string} s
 * @param {string} p
 * @return {boolean}
 */
function isMatch(s, p) {
    // matches[i][j] is for the first i letters and the first j symbols.
    const matches = Array.from({ length: s.length + 1 }, () =>
        new Array(p.length + 1).fill(false),
    );
    matches[0][0] = true;
    for (let i = 0; i <= s.length; i++) {
        for (let j = 1; j <= p.length; j++) {
            const isStar = p[j - 1] === "*";
            const symbol = isStar ? p[j - 2] : p[j - 1];
            const fits = i > 0 && (symbol === "." || symbol === s[i - 1]);
            // A star takes nothing, or takes one letter and stays.
            matches[i][j] = isStar
                ? matches[i][j - 2] || (fits && matches[i - 1][j])
                : fits && matches[i - 1][j - 1];
        }
    }
    return matches[s.length][p.length];
}
