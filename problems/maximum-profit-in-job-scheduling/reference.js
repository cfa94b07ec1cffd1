/**
 * @param {number[]} startTime
 * @param {number[]} endTime
 * @param {number[]} profit
 * @return {number}
 */
function jobScheduling(startTime, endTime, profit) {
    const jobs = profit
        .map((pay, i) => ({ start: startTime[i], end: endTime[i], pay }))
        .sort((a, b) => a.end - b.end);

    function countEndingBy(time) {
        let low = 0;
        let high = jobs.length;
        while (low < high) {
            const middle = (low + high) >> 1;
            if (jobs[middle].end <= time) low = middle + 1;
            else high = middle;
        }
        return low;
    }

    // best[i] is the largest profit from the i jobs that end first.
    const best = [0];
    for (const { start, pay } of jobs) {
        const before = countEndingBy(start);
        best.push(Math.max(best.at(-1), best[before] + pay));
    }
    return best.at(-1);
}
