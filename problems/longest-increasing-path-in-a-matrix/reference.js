/**
 * @param {number[][]} matrix
 * @return {number}
 */
function longestIncreasingPath(matrix) {
    const rows = matrix.length;
    const columns = matrix[0].length;
    const moves = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    // 0 means that the cell has not been solved yet.
    const memo = matrix.map(() => new Array(columns).fill(0));

    function longest(r, c) {
        if (memo[r][c] > 0) return memo[r][c];
        let best = 0;
        for (const [dr, dc] of moves) {
            const nr = r + dr;
            const nc = c + dc;
            const inside = nr >= 0 && nr < rows && nc >= 0 && nc < columns;
            if (inside && matrix[nr][nc] > matrix[r][c]) {
                best = Math.max(best, longest(nr, nc));
            }
        }
        memo[r][c] = best + 1;
        return best + 1;
    }

    let answer = 0;
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) {
            answer = Math.max(answer, longest(r, c));
        }
    }
    return answer;
}
