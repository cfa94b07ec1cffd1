class Solution {
    public long smallestProduct(int[] a, int[] b) {
        // Start from a real value, so that no sentinel is needed.
        long best = (long) a[0] * b[0];
        for (int i = 1; i < a.length; i++) {
            // Widen before the multiplication, not after it.
            best = Math.min(best, (long) a[i] * b[i]);
        }
        return best;
    }
}
