class Solution {
public:
    int reverseBits(int n) {
        // Unsigned, so that shifts treat the top bit like any other.
        uint32_t bits = n, result = 0;
        // Every round counts: leading zeros become trailing zeros.
        for (int i = 0; i < 32; i++) {
            result = (result << 1) | (bits & 1);
            bits >>= 1;
        }
        return result;
    }
};
