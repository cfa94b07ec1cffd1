/**
 * @param {number} n
 * @return {number}
 */
function reverseBits(n) {
    let result = 0;
    // Every round counts: leading zeros become trailing zeros.
    for (let i = 0; i < 32; i++) {
        result = (result << 1) | (n & 1);
        n >>>= 1;
    }
    // << and | give a signed number; >>> reads its bits as unsigned.
    return result >>> 0;
}
