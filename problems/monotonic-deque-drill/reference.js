/**
 * @param {number[]} tolls
 * @param {number} reach
 * @return {number}
 */
function cheapestCrossing(tolls, reach) {
    const cost = [...tolls];
    // Indexes whose costs rise, so the minimum is at the front. shift()
    // can take O(n), so an index marks the front instead.
    const window = [];
    let front = 0;
    for (let i = 0; i < tolls.length; i++) {
        if (i > 0) cost[i] += cost[window[front]];
        // An older stone that is no cheaper is never needed again.
        while (window.length > front && cost[window.at(-1)] >= cost[i]) {
            window.pop();
        }
        window.push(i);
        // Drop the front if it cannot reach stone i + 1.
        if (window[front] + reach <= i) front++;
    }
    return cost.at(-1);
}
