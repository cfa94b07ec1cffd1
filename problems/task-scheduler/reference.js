/**
 * @param {character[]} tasks
 * @param {number} n
 * @return {number}
 */
function leastInterval(tasks, n) {
    const byKind = new Map();
    for (const task of tasks) byKind.set(task, (byKind.get(task) ?? 0) + 1);
    const counts = [...byKind.values()];
    const most = Math.max(...counts);
    const tied = counts.filter((count) => count === most).length;
    // Full rows, and then a last row of only the most frequent kinds.
    const frame = (most - 1) * (n + 1) + tied;
    // If the tasks do not fit in the frame, no slot is idle.
    return Math.max(frame, tasks.length);
}
