/**
 * @param {number[][]} intervals
 * @return {number}
 */
function minMeetingRooms(intervals) {
    const events = [];
    for (const [start, end] of intervals) {
        events.push({ time: start, change: 1 }, { time: end, change: -1 });
    }
    // At equal times -1 sorts first, so a room is freed before it is
    // wanted.
    events.sort((a, b) => a.time - b.time || a.change - b.change);
    let busy = 0, most = 0;
    for (const { change } of events) {
        busy += change;
        most = Math.max(most, busy);
    }
    return most;
}
