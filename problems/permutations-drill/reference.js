/**
 * @param {number[][]} cost
 * @return {number}
 */
function cheapestAssignment(cost) {
    const n = cost.length;
    const used = new Array(n).fill(false);

    function explore(worker) {
        // Base case: every place is filled.
        if (worker === n) return 0;
        let best = Infinity;
        for (let job = 0; job < n; job++) {
            if (used[job]) continue;
            // Choose, explore, undo.
            used[job] = true;
            const rest = explore(worker + 1);
            used[job] = false;
            best = Math.min(best, cost[worker][job] + rest);
        }
        return best;
    }

    return explore(0);
}
