class Solution {
    public int reverseBits(int n) {
        int result = 0;
        // Every round counts: leading zeros become trailing zeros.
        for (int i = 0; i < 32; i++) {
            result = (result << 1) | (n & 1);
            n >>>= 1;
        }
        return result;
    }
}
