class Solution {
    public void rotate(int[][] matrix) {
        int n = matrix.length;
        // Two reflections make a turn: top to bottom, then across the
        // main diagonal.
        for (int r = 0; r < n / 2; r++) {
            int[] row = matrix[r];
            matrix[r] = matrix[n - 1 - r];
            matrix[n - 1 - r] = row;
        }
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < r; c++) {
                int value = matrix[r][c];
                matrix[r][c] = matrix[c][r];
                matrix[c][r] = value;
            }
        }
    }
}
