/**
 * @param {number} width
 * @param {number} steps
 * @return {number}
 */
function countWalks(width, steps) {
    const MOD = 1_000_000_007;
    let ways = new Array(width).fill(0);
    // Base case: there is one way to do nothing.
    ways[0] = 1;
    for (let step = 0; step < steps; step++) {
        const next = new Array(width).fill(0);
        for (let i = 0; i < width; i++) {
            // Add up the ways for each possible last step.
            const left = i > 0 ? ways[i - 1] : 0;
            const right = i + 1 < width ? ways[i + 1] : 0;
            next[i] = (left + right) % MOD;
        }
        ways = next;
    }
    return ways.reduce((total, count) => (total + count) % MOD, 0);
}
