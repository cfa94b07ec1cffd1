class Solution {
public:
    long long bestExchange(int n) {
        unordered_map<int, long long> memo;
        return best(n, memo);
    }

private:
    long long best(int n, unordered_map<int, long long>& memo) {
        if (n == 0) return 0;
        // Look first, and store before you return.
        if (memo.count(n)) return memo[n];
        long long swapped =
            best(n / 2, memo) + best(n / 3, memo) + best(n / 4, memo);
        memo[n] = max<long long>(n, swapped);
        return memo[n];
    }
};
