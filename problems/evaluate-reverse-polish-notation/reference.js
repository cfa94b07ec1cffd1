/**
 * @param {string[]} tokens
 * @return {number}
 */
function evalRPN(tokens) {
    const operations = {
        "+": (left, right) => left + right,
        "-": (left, right) => left - right,
        "*": (left, right) => left * right,
        "/": (left, right) => Math.trunc(left / right),
    };
    const stack = [];
    for (const token of tokens) {
        if (token in operations) {
            // The right operand was pushed last.
            const right = stack.pop();
            const left = stack.pop();
            stack.push(operations[token](left, right));
        } else {
            stack.push(Number(token));
        }
    }
    return stack.pop();
}
