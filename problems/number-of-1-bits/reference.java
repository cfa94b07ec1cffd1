class Solution {
    public int hammingWeight(int n) {
        int ones = 0;
        while (n != 0) {
            // Subtracting 1 flips the lowest 1 and all below it, so this
            // clears that 1.
            n &= n - 1;
            ones++;
        }
        return ones;
    }
}
