class Solution {
    public int getSum(int a, int b) {
        // The carry moves left each round, so it soon leaves the 32 bits.
        while (b != 0) {
            int carry = (a & b) << 1;
            a ^= b;
            b = carry;
        }
        return a;
    }
}
