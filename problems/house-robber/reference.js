/**
 * @param {number[]} nums
 * @return {number}
 */
function rob(nums) {
    // The best haul up to two houses back, and up to next door.
    let earlier = 0, best = 0;
    for (const coins of nums) {
        [earlier, best] = [best, Math.max(best, earlier + coins)];
    }
    return best;
}
