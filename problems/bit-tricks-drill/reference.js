/**
 * @param {number} n
 * @return {number}
 */
function withoutLonelyOneBits(n) {
    // Each shift lines every digit up with one of its neighbours.
    const besideAOne = (n << 1) | (n >> 1);
    return n & besideAOne;
}
