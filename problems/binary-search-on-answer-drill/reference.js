/**
 * @param {number[]} ropes
 * @param {number} count
 * @return {number}
 */
function longestPiece(ropes, count) {
    function fits(length) {
        let pieces = 0;
        for (const rope of ropes) pieces += Math.floor(rope / length);
        return pieces >= count;
    }

    // The answer is always from low to high.
    let low = 0, high = Math.max(...ropes);
    while (low < high) {
        // Round up, so that low = mid always makes progress.
        const mid = Math.ceil((low + high) / 2);
        if (fits(mid)) {
            low = mid;
        } else {
            high = mid - 1;
        }
    }
    return low;
}
