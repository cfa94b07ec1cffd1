/**
 * @param {string} s
 * @return {number}
 */
function calculate(s) {
    let [total, sign, number] = [0, 1, 0];
    // The total and the sign in front of each open parenthesis.
    const stack = [];
    for (const c of s) {
        if (c >= "0" && c <= "9") {
            number = number * 10 + Number(c);
        } else if (c === "+" || c === "-") {
            total += sign * number;
            number = 0;
            sign = c === "+" ? 1 : -1;
        } else if (c === "(") {
            stack.push([total, sign]);
            [total, sign] = [0, 1];
        } else if (c === ")") {
            // The parentheses now act as one number.
            number = total + sign * number;
            [total, sign] = stack.pop();
        }
    }
    return total + sign * number;
}
