class Solution {
public:
    int calculate(string s) {
        int total = 0, sign = 1, number = 0;
        // The total and the sign in front of each open parenthesis.
        stack<pair<int, int>> saved;
        for (char c : s) {
            if (isdigit(c)) {
                number = number * 10 + (c - '0');
            } else if (c == '+' || c == '-') {
                total += sign * number;
                number = 0;
                sign = c == '+' ? 1 : -1;
            } else if (c == '(') {
                saved.emplace(total, sign);
                total = 0;
                sign = 1;
            } else if (c == ')') {
                // The parentheses now act as one number.
                number = total + sign * number;
                tie(total, sign) = saved.top();
                saved.pop();
            }
        }
        return total + sign * number;
    }
};
