class Solution {
    public int leastChargeForTrip(int[] changes, int reserve) {
        int need = reserve;
        for (int i = changes.length - 1; i >= 0; i--) {
            // However large a top-up is, the rover must reach it with its
            // reserve.
            need = Math.max(reserve, need - changes[i]);
        }
        return need;
    }
}
