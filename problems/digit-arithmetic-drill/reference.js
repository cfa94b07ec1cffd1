/**
 * @param {number} base
 * @param {number[]} digits
 * @param {number} factor
 * @return {number[]}
 */
function scaleUp(base, digits, factor) {
    const result = [];
    let carry = 0;
    // Go on while there are digits or a carry.
    for (let i = 0; i < digits.length || carry > 0; i++) {
        const digit = i < digits.length ? digits[i] : 0;
        const total = digit * factor + carry;
        result.push(total % base);
        carry = Math.floor(total / base);
    }
    return result;
}
