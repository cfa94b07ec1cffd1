/**
 * @param {number} n
 * @param {number[][]} roads
 * @param {number} start
 * @return {number}
 */
function countReached(n, roads, start) {
    const graph = Array.from({ length: n }, () => []);
    for (const [a, b] of roads) graph[a].push(b);

    const seen = new Set([start]);
    const stack = [start];
    while (stack.length > 0) {
        const node = stack.pop();
        for (const next of graph[node]) {
            // Mark when you push, so that no node is pushed twice.
            if (!seen.has(next)) {
                seen.add(next);
                stack.push(next);
            }
        }
    }
    return seen.size;
}
