class Solution {
public:
    vector<int> scaleUp(int base, vector<int>& digits, int factor) {
        vector<int> result;
        int carry = 0;
        // Go on while there are digits or a carry.
        for (size_t i = 0; i < digits.size() || carry > 0; i++) {
            int digit = i < digits.size() ? digits[i] : 0;
            int total = digit * factor + carry;
            result.push_back(total % base);
            carry = total / base;
        }
        return result;
    }
};
