/**
 * @param {number} n
 * @return {boolean}
 */
function isHappy(n) {
    const seen = new Set();
    // A repeat means a cycle.
    while (n !== 1 && !seen.has(n)) {
        seen.add(n);
        let sum = 0;
        for (; n > 0; n = Math.floor(n / 10)) {
            sum += (n % 10) ** 2;
        }
        n = sum;
    }
    return n === 1;
}
