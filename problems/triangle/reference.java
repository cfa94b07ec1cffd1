class Solution {
    public int minimumTotal(List<List<Integer>> triangle) {
        // total[i] is the best path down from index i of the row below.
        int[] total = new int[triangle.size() + 1];
        for (int r = triangle.size() - 1; r >= 0; r--) {
            List<Integer> row = triangle.get(r);
            for (int i = 0; i <= r; i++) {
                total[i] = row.get(i) + Math.min(total[i], total[i + 1]);
            }
        }
        return total[0];
    }
}
