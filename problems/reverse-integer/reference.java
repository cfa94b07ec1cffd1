class Solution {
    public int reverse(int x) {
        int result = 0;
        while (x != 0) {
            // A tenth digit is at most 2, so only the * 10 can overflow.
            if (Math.abs(result) > Integer.MAX_VALUE / 10) return 0;
            // The remainder has the sign of x.
            result = result * 10 + x % 10;
            x /= 10;
        }
        return result;
    }
}
