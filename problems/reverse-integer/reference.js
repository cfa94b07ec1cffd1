/**
 * @param {number} x
 * @return {number}
 */
function reverse(x) {
    let result = 0;
    while (x !== 0) {
        // A tenth digit is at most 2, so only the * 10 can overflow.
        if (Math.abs(result) > 214748364) return 0;
        // The remainder has the sign of x.
        result = result * 10 + (x % 10);
        x = Math.trunc(x / 10);
    }
    return result;
}
