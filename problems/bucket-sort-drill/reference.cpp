class Solution {
public:
    vector<int> orderByAge(vector<int>& ages) {
        // The keys 0 to 120 need 121 buckets.
        vector<vector<int>> buckets(121);
        int n = ages.size();
        for (int i = 0; i < n; i++) buckets[ages[i]].push_back(i);
        vector<int> order;
        for (const auto& bucket : buckets) {
            for (int i : bucket) order.push_back(i);
        }
        return order;
    }
};
