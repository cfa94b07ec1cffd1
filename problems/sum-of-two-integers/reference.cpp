class Solution {
public:
    int getSum(int a, int b) {
        // Unsigned, so that a carry simply falls off the top bit.
        unsigned sum = a, carry = b;
        while (carry != 0) {
            unsigned nextCarry = (sum & carry) << 1;
            sum ^= carry;
            carry = nextCarry;
        }
        return static_cast<int>(sum);
    }
};
