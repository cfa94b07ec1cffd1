/**
 * @param {string} s
 * @return {string}
 */
function cancelPairs(s) {
    const opener = { A: "a", B: "b", C: "c" };
    // The letters that remain, with the latest on top.
    const stack = [];
    for (const letter of s) {
        if (stack.length > 0 && stack.at(-1) === opener[letter]) {
            stack.pop();
        } else {
            stack.push(letter);
        }
    }
    return stack.join("");
}
