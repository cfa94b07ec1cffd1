/**
 * @param {number[]} cost
 * @return {number}
 */
function minCostClimbingStairs(cost) {
    // The least paid before arriving at positions i - 2 and i - 1.
    let twoBack = 0;
    let oneBack = 0;
    for (let i = 2; i <= cost.length; i++) {
        const reach = Math.min(oneBack + cost[i - 1], twoBack + cost[i - 2]);
        twoBack = oneBack;
        oneBack = reach;
    }
    return oneBack;
}
