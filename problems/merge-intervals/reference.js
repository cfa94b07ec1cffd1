/**
 * @param {number[][]} intervals
 * @return {number[][]}
 */
function merge(intervals) {
    // In order of start, only the last merged interval can still grow.
    intervals.sort((a, b) => a[0] - b[0]);
    const merged = [];
    for (const [start, end] of intervals) {
        const last = merged.at(-1);
        if (last && start <= last[1]) {
            last[1] = Math.max(last[1], end);
        } else {
            merged.push([start, end]);
        }
    }
    return merged;
}
