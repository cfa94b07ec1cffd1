class Solution {
public:
    int countNewcomers(vector<int>& before, vector<int>& today) {
        unordered_set<int> seen(before.begin(), before.end());
        int count = 0;
        for (int id : today) {
            // Look first, then add. Otherwise every item finds itself.
            if (!seen.count(id)) {
                count++;
                seen.insert(id);
            }
        }
        return count;
    }
};
