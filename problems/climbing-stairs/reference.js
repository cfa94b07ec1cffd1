/**
 * @param {number} n
 * @return {number}
 */
function climbStairs(n) {
    // The ways to the stair below, and to this one.
    let below = 1, ways = 1;
    for (let stair = 2; stair <= n; stair++) {
        [below, ways] = [ways, below + ways];
    }
    return ways;
}
