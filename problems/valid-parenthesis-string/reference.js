/**
 * @param {string} s
 * @return {boolean}
 */
function checkValidString(s) {
    // The fewest and the most brackets that can be open.
    let low = 0;
    let high = 0;
    for (const symbol of s) {
        low += symbol === "(" ? 1 : -1;
        high += symbol === ")" ? -1 : 1;
        if (high < 0) return false;
        // A choice that closes too many has already failed.
        low = Math.max(low, 0);
    }
    return low === 0;
}
