/**
 * @param {number[]} weights
 * @param {number[]} values
 * @param {number} capacity
 * @return {number}
 */
function bestLoad(weights, values, capacity) {
    // best[c] is the largest value within capacity c.
    const best = new Array(capacity + 1).fill(0);
    for (let i = 0; i < weights.length; i++) {
        const weight = weights[i], value = values[i];
        // Upwards, so that best[c - weight] may already use this kind.
        for (let c = weight; c <= capacity; c++) {
            best[c] = Math.max(best[c], best[c - weight] + value);
        }
    }
    return best[capacity];
}
