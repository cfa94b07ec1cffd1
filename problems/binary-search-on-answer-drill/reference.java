class Solution {
    public int longestPiece(int[] ropes, int count) {
        // The answer is always from low to high.
        int low = 0, high = Arrays.stream(ropes).max().getAsInt();
        while (low < high) {
            // Round up, so that low = mid always makes progress.
            int mid = low + (high - low + 1) / 2;
            if (fits(ropes, count, mid)) {
                low = mid;
            } else {
                high = mid - 1;
            }
        }
        return low;
    }

    private boolean fits(int[] ropes, int count, int length) {
        long pieces = 0;
        for (int rope : ropes) pieces += rope / length;
        return pieces >= count;
    }
}
