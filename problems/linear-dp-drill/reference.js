/**
 * @param {number[]} postage
 * @param {number} flat
 * @return {number}
 */
function cheapestPairedPostage(postage, flat) {
    // cost[i] is the least for the first i parcels.
    const cost = [0, postage[0]];
    for (let i = 2; i <= postage.length; i++) {
        const alone = cost[i - 1] + postage[i - 1];
        const paired = cost[i - 2] + flat;
        cost.push(Math.min(alone, paired));
    }
    return cost[postage.length];
}
