/**
 * @param {number} x
 * @param {number} n
 * @return {number}
 */
function myPow(x, n) {
    let base = n < 0 ? 1 / x : x;
    let exponent = Math.abs(n);
    let result = 1;
    while (exponent > 0) {
        if (exponent % 2 === 1) result *= base;
        base *= base;
        // Not >>, which would turn 2^31 into a negative number.
        exponent = Math.floor(exponent / 2);
    }
    return result;
}
