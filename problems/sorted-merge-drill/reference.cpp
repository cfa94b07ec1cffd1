class Solution {
public:
    vector<int> onlyInOne(vector<int>& a, vector<int>& b) {
        vector<int> merged;
        size_t i = 0, j = 0;
        while (i < a.size() && j < b.size()) {
            if (a[i] < b[j]) {
                merged.push_back(a[i++]);
            } else if (b[j] < a[i]) {
                merged.push_back(b[j++]);
            } else {
                i++;
                j++;
            }
        }
        // One list has run out. The rest of the other follows as it is.
        while (i < a.size()) merged.push_back(a[i++]);
        while (j < b.size()) merged.push_back(b[j++]);
        return merged;
    }
};
