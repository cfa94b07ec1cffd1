/**
 * @param {string} s
 * @return {number}
 */
function myAtoi(s) {
    const lowest = -(2 ** 31), highest = 2 ** 31 - 1;
    let i = 0, sign = 1, value = 0;
    while (s[i] === " ") i++;
    if (s[i] === "+" || s[i] === "-") {
        sign = s[i++] === "-" ? -1 : 1;
    }
    while (i < s.length && s[i] >= "0" && s[i] <= "9") {
        const digit = Number(s[i++]);
        // Tested first, while value still fits in 32 bits.
        if (value > (highest - digit) / 10) {
            return sign === 1 ? highest : lowest;
        }
        value = value * 10 + digit;
    }
    return sign * value;
}
