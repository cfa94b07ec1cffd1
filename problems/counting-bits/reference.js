/**
 * @param {number} n
 * @return {number[]}
 */
function countBits(n) {
    const ones = [0];
    for (let number = 1; number <= n; number++) {
        // A number's digits are those of its half, and one more.
        ones.push(ones[number >> 1] + (number & 1));
    }
    return ones;
}
