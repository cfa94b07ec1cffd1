/**
 * @param {number[]} a
 * @param {number[]} b
 * @return {number}
 */
function smallestProduct(a, b) {
    // Start from a real value, so that no sentinel is needed.
    let best = a[0] * b[0];
    for (let i = 1; i < a.length; i++) {
        // Numbers are exact up to 2^53. Beyond that, use BigInt.
        best = Math.min(best, a[i] * b[i]);
    }
    return best;
}
