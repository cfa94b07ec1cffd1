class Solution {
    public int minPathSum(int[][] grid) {
        int columns = grid[0].length;
        // total[c + 1] is the cheapest way to column c. The only way in
        // is above the first cell.
        int[] total = new int[columns + 1];
        Arrays.fill(total, Integer.MAX_VALUE);
        total[1] = 0;
        for (int[] row : grid) {
            for (int c = 0; c < columns; c++) {
                total[c + 1] = row[c] + Math.min(total[c], total[c + 1]);
            }
        }
        return total[columns];
    }
}
