class Solution {
    public int[] movesToLeaveTrack(int[] leaps) {
        int n = leaps.length;
        // The extra slot stands for every place past the track.
        int[] moves = new int[n + 1];
        for (int square = n - 1; square >= 0; square--) {
            int landing = Math.min(n, square + leaps[square]);
            moves[square] = 1 + Math.min(moves[square + 1], moves[landing]);
        }
        return Arrays.copyOf(moves, n);
    }
}
