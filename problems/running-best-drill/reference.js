/**
 * @param {number[]} scores
 * @return {number}
 */
function widestRecordMargin(scores) {
    let record = scores[0];
    let best = scores[1] - record;
    for (let i = 1; i < scores.length; i++) {
        // Measure first, or a new record is compared with itself.
        best = Math.max(best, scores[i] - record);
        record = Math.max(record, scores[i]);
    }
    return best;
}
