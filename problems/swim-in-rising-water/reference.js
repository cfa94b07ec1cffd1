const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/**
 * @param {number[][]} grid
 * @return {number}
 */
function swimInWater(grid) {
    const n = grid.length;
    const seen = grid.map(() => new Array(n).fill(false));
    seen[0][0] = true;
    // Every way out of the reached area passes a cell in this min-heap.
    // LeetCode and drill supply the class.
    const heap = new PriorityQueue((a, b) => a[0] - b[0]);
    heap.enqueue([grid[0][0], 0, 0]);
    let time = 0;
    while (true) {
        const [height, row, column] = heap.dequeue();
        time = Math.max(time, height);
        if (row === n - 1 && column === n - 1) return time;
        for (const [down, right] of STEPS) {
            const r = row + down, c = column + right;
            if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
            seen[r][c] = true;
            heap.enqueue([grid[r][c], r, c]);
        }
    }
}
