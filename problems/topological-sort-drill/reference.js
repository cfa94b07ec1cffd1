/**
 * @param {number} n
 * @param {number[][]} rules
 * @return {number[]}
 */
function earliestDays(n, rules) {
    const graph = Array.from({ length: n }, () => []);
    const indegree = new Array(n).fill(0);
    for (const [a, b] of rules) {
        graph[a].push(b);
        indegree[b]++;
    }

    // A node on a cycle, or behind one, never joins the queue.
    const day = new Array(n).fill(-1);
    const queue = [];
    for (let node = 0; node < n; node++) {
        if (indegree[node] === 0) {
            day[node] = 0;
            queue.push(node);
        }
    }
    for (let head = 0; head < queue.length; head++) {
        const node = queue[head];
        for (const next of graph[node]) {
            if (--indegree[next] === 0) {
                day[next] = day[node] + 1;
                queue.push(next);
            }
        }
    }
    return day;
}
