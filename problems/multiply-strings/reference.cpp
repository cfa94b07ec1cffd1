class Solution {
public:
    string multiply(string num1, string num2) {
        vector<int> product(num1.size() + num2.size());
        for (int i = num1.size() - 1; i >= 0; i--) {
            for (int j = num2.size() - 1; j >= 0; j--) {
                int a = num1[i] - '0', b = num2[j] - '0';
                int total = a * b + product[i + j + 1];
                product[i + j + 1] = total % 10;
                product[i + j] += total / 10;
            }
        }
        string result;
        for (int digit : product) {
            if (digit != 0 || !result.empty()) result += '0' + digit;
        }
        return result.empty() ? "0" : result;
    }
};
