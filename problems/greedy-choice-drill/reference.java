class Solution {
    public int fewestRoofs(int[] stalls, int length) {
        int roofs = 0;
        int end = -1; // Nothing is covered yet.
        for (int stall : stalls) {
            if (stall > end) {
                // The greedy choice: start as far right as possible.
                roofs++;
                end = stall + length;
            }
        }
        return roofs;
    }
}
