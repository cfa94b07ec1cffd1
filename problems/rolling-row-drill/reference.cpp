class Solution {
public:
    vector<int> dialsAfterRounds(vector<int>& dials, int rounds) {
        int n = dials.size();
        for (int round = 0; round < rounds; round++) {
            // From the right, so that the left neighbour still holds its
            // old number.
            for (int i = n - 1; i > 0; i--) {
                dials[i] = (dials[i] + dials[i - 1]) % 1000;
            }
        }
        return dials;
    }
};
