class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        // tails[k] is the smallest value that ends a rising sequence of
        // k + 1 items.
        vector<int> tails;
        for (int num : nums) {
            auto place = lower_bound(tails.begin(), tails.end(), num);
            if (place == tails.end()) {
                tails.push_back(num);
            } else {
                *place = num;
            }
        }
        return tails.size();
    }
};
