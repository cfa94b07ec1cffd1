class Solution {
    public int maximalSquare(char[][] matrix) {
        int columns = matrix[0].length, largest = 0;
        int[] above = new int[columns + 1];
        for (char[] row : matrix) {
            // side[c + 1] is for the largest square that ends in column c.
            int[] side = new int[columns + 1];
            for (int c = 0; c < columns; c++) {
                if (row[c] == '1') {
                    int fromAbove = Math.min(above[c], above[c + 1]);
                    side[c + 1] = 1 + Math.min(fromAbove, side[c]);
                    largest = Math.max(largest, side[c + 1]);
                }
            }
            above = side;
        }
        return largest * largest;
    }
}
