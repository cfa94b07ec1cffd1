class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        stack<int> values;
        for (const string& token : tokens) {
            // A negative number also ends in a digit.
            if (isdigit(token.back())) {
                values.push(stoi(token));
                continue;
            }
            // The right operand was pushed last.
            int right = values.top();
            values.pop();
            int left = values.top();
            values.pop();
            switch (token[0]) {
                case '+': values.push(left + right); break;
                case '-': values.push(left - right); break;
                case '*': values.push(left * right); break;
                default: values.push(left / right);
            }
        }
        return values.top();
    }
};
