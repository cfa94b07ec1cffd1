class Solution {
public:
    bool isHappy(int n) {
        unordered_set<int> seen;
        // A repeat means a cycle.
        while (n != 1 && !seen.count(n)) {
            seen.insert(n);
            int sum = 0;
            for (; n > 0; n /= 10) {
                int digit = n % 10;
                sum += digit * digit;
            }
            n = sum;
        }
        return n == 1;
    }
};
