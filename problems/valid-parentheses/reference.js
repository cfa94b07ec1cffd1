/**
 * @param {string} s
 * @return {boolean}
 */
function isValid(s) {
    const closers = { "(": ")", "[": "]", "{": "}" };
    // The closers still owed, with the most urgent on top.
    const owed = [];
    for (const bracket of s) {
        if (bracket in closers) {
            owed.push(closers[bracket]);
        } else if (owed.pop() !== bracket) {
            // An empty stack pops undefined, so it fails here too.
            return false;
        }
    }
    return owed.length === 0;
}
