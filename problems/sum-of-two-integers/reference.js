/**
 * @param {number} a
 * @param {number} b
 * @return {number}
 */
function getSum(a, b) {
    // Bit operators work on 32 bits, so the carry soon falls off the top.
    while (b !== 0) {
        const carry = (a & b) << 1;
        a ^= b;
        b = carry;
    }
    return a;
}
