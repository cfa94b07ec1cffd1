class Solution {
public:
    long long smallestProduct(vector<int>& a, vector<int>& b) {
        // Start from a real value, so that no sentinel is needed.
        long long best = 1LL * a[0] * b[0];
        for (size_t i = 1; i < a.size(); i++) {
            // 1LL widens before the multiplication, not after it.
            best = min(best, 1LL * a[i] * b[i]);
        }
        return best;
    }
};
