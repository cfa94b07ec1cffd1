/**
 * @param {string} s
 * @return {string}
 */
function decodeString(s) {
    let current = "";
    let count = 0;
    // The text and the count in front of each open bracket.
    const stack = [];
    for (const c of s) {
        if (c >= "0" && c <= "9") {
            count = count * 10 + Number(c);
        } else if (c === "[") {
            stack.push([current, count]);
            current = "";
            count = 0;
        } else if (c === "]") {
            const [before, times] = stack.pop();
            current = before + current.repeat(times);
        } else {
            current += c;
        }
    }
    return current;
}
