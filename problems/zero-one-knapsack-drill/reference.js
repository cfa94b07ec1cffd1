/**
 * @param {number[]} weights
 * @param {number[]} values
 * @param {number} capacity
 * @return {number}
 */
function bestBag(weights, values, capacity) {
    // best[c] is the largest value within capacity c.
    const best = new Array(capacity + 1).fill(0);
    for (let i = 0; i < weights.length; i++) {
        const weight = weights[i], value = values[i];
        // Downwards, so that best[c - weight] is without this item.
        for (let c = capacity; c >= weight; c--) {
            best[c] = Math.max(best[c], best[c - weight] + value);
        }
    }
    return best[capacity];
}
