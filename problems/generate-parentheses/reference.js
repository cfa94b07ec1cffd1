/**
 * @param {number} n
 * @return {string[]}
 */
function generateParenthesis(n) {
    const found = [];
    const path = [];

    function extend(opened, closed) {
        if (closed === n) {
            found.push(path.join(""));
            return;
        }
        if (opened < n) {
            path.push("(");
            extend(opened + 1, closed);
            path.pop();
        }
        // A ")" needs an earlier "(" that is still open.
        if (closed < opened) {
            path.push(")");
            extend(opened, closed + 1);
            path.pop();
        }
    }

    extend(0, 0);
    return found;
}
