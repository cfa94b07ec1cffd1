class Solution {
public:
    int leastChargeForTrip(vector<int>& changes, int reserve) {
        int n = changes.size();
        int need = reserve;
        for (int i = n - 1; i >= 0; i--) {
            // However large a top-up is, the rover must reach it with its
            // reserve.
            need = max(reserve, need - changes[i]);
        }
        return need;
    }
};
