class Solution {
    public boolean mergeTriplets(int[][] triplets, int[] target) {
        int[] merged = new int[3];
        for (int[] t : triplets) {
            // A triplet that is nowhere too large can only help.
            if (t[0] <= target[0] && t[1] <= target[1]
                    && t[2] <= target[2]) {
                for (int i = 0; i < 3; i++) {
                    merged[i] = Math.max(merged[i], t[i]);
                }
            }
        }
        return Arrays.equals(merged, target);
    }
}
