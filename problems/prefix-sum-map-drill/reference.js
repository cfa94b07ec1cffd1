/**
 * @param {number[]} changes
 * @return {number}
 */
function longestBreakEven(changes) {
    // For each total, how many items were read when it first appeared.
    const first = new Map([[0, 0]]);
    let total = 0, best = 0;
    for (let end = 1; end <= changes.length; end++) {
        total += changes[end - 1];
        if (first.has(total)) {
            best = Math.max(best, end - first.get(total));
        } else {
            first.set(total, end);
        }
    }
    return best;
}
