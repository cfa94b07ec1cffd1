class Solution {
public:
    int bestAlternatingSum(vector<int>& nums) {
        // The best totals with an even or an odd number of items taken.
        // Half of INT_MIN means impossible, and is safe to subtract from.
        int even = 0, odd = INT_MIN / 2;
        for (int num : nums) {
            // Taking the item changes the state. Skipping it does not.
            int toEven = odd - num, toOdd = even + num;
            even = max(even, toEven);
            odd = max(odd, toOdd);
        }
        return max(even, odd);
    }
};
