class Solution {
public:
    double myPow(double x, int n) {
        double base = n < 0 ? 1 / x : x;
        // Widened first: the smallest int cannot be negated.
        long long exponent = llabs(n);
        double result = 1;
        while (exponent > 0) {
            if (exponent % 2 == 1) result *= base;
            base *= base;
            exponent /= 2;
        }
        return result;
    }
};
