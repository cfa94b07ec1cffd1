/**
 * @param {number[][]} shifts
 * @param {number} k
 * @return {number}
 */
function minutesCovered(shifts, k) {
    const events = [];
    for (const [start, end] of shifts) events.push([start, 1], [end, -1]);
    events.sort((a, b) => a[0] - b[0]);

    let minutes = 0, count = 0, previous = 0;
    for (const [time, change] of events) {
        // The count has not changed since the previous event.
        if (count >= k) minutes += time - previous;
        count += change;
        previous = time;
    }
    return minutes;
}
