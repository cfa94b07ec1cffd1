/**
 * @param {number[][]} intervals
 * @return {number}
 */
function eraseOverlapIntervals(intervals) {
    // The interval that ends first leaves the most room for the rest.
    intervals.sort((a, b) => a[1] - b[1]);
    let freeFrom = -Infinity, removed = 0;
    for (const [start, end] of intervals) {
        if (start >= freeFrom) {
            freeFrom = end;
        } else {
            removed++;
        }
    }
    return removed;
}
