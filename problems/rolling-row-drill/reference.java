class Solution {
    public int[] dialsAfterRounds(int[] dials, int rounds) {
        for (int round = 0; round < rounds; round++) {
            // From the right, so that the left neighbour still holds its
            // old number.
            for (int i = dials.length - 1; i > 0; i--) {
                dials[i] = (dials[i] + dials[i - 1]) % 1000;
            }
        }
        return dials;
    }
}
