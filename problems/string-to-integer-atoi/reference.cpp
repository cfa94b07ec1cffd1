class Solution {
public:
    int myAtoi(string s) {
        int n = s.size(), i = 0, sign = 1, value = 0;
        while (i < n && s[i] == ' ') i++;
        if (i < n && (s[i] == '+' || s[i] == '-')) {
            sign = s[i++] == '-' ? -1 : 1;
        }
        while (i < n && isdigit(s[i])) {
            int digit = s[i++] - '0';
            // Tested first, while value still fits.
            if (value > (INT_MAX - digit) / 10) {
                return sign == 1 ? INT_MAX : INT_MIN;
            }
            value = value * 10 + digit;
        }
        return sign * value;
    }
};
