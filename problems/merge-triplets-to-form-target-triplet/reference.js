/**
 * @param {number[][]} triplets
 * @param {number[]} target
 * @return {boolean}
 */
function mergeTriplets(triplets, target) {
    const merged = [0, 0, 0];
    for (const triplet of triplets) {
        // A triplet that is nowhere too large can only help.
        if (triplet.every((number, i) => number <= target[i])) {
            for (let i = 0; i < 3; i++) {
                merged[i] = Math.max(merged[i], triplet[i]);
            }
        }
    }
    return merged.every((number, i) => number === target[i]);
}
