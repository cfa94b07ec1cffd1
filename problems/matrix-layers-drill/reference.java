class Solution {
    public int[] ringSums(int[][] grid) {
        int top = 0, bottom = grid.length - 1;
        int left = 0, right = grid[0].length - 1;
        List<Integer> sums = new ArrayList<>();
        while (top <= bottom && left <= right) {
            int total = 0;
            for (int c = left; c <= right; c++) {
                total += grid[top][c];
                if (top != bottom) total += grid[bottom][c];
            }
            // The rows have already taken the corners.
            for (int r = top + 1; r < bottom; r++) {
                total += grid[r][left];
                if (left != right) total += grid[r][right];
            }
            sums.add(total);
            top++;
            bottom--;
            left++;
            right--;
        }
        return sums.stream().mapToInt(Integer::intValue).toArray();
    }
}
