class Solution {
    private static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public int longestIncreasingPath(int[][] matrix) {
        // 0 means that the cell has not been solved yet.
        int[][] memo = new int[matrix.length][matrix[0].length];
        int answer = 0;
        for (int r = 0; r < matrix.length; r++) {
            for (int c = 0; c < matrix[0].length; c++) {
                answer = Math.max(answer, longest(matrix, memo, r, c));
            }
        }
        return answer;
    }

    private int longest(int[][] matrix, int[][] memo, int r, int c) {
        if (memo[r][c] > 0) return memo[r][c];
        int best = 0;
        for (int[] move : MOVES) {
            int nr = r + move[0], nc = c + move[1];
            boolean inside = nr >= 0 && nr < matrix.length
                    && nc >= 0 && nc < matrix[0].length;
            if (inside && matrix[nr][nc] > matrix[r][c]) {
                best = Math.max(best, longest(matrix, memo, nr, nc));
            }
        }
        memo[r][c] = best + 1;
        return best + 1;
    }
}
