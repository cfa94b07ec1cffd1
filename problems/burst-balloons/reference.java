class Solution {
    public int maxCoins(int[] nums) {
        int n = nums.length + 2;
        int[] row = new int[n];
        row[0] = row[n - 1] = 1;
        System.arraycopy(nums, 0, row, 1, nums.length);
        // best[left][right] bursts everything strictly between the two.
        int[][] best = new int[n][n];
        for (int width = 2; width < n; width++) {
            for (int left = 0; left + width < n; left++) {
                int right = left + width;
                for (int last = left + 1; last < right; last++) {
                    int coins = best[left][last] + best[last][right]
                            + row[left] * row[last] * row[right];
                    best[left][right] = Math.max(best[left][right], coins);
                }
            }
        }
        return best[0][n - 1];
    }
}
