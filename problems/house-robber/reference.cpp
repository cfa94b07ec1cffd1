class Solution {
public:
    int rob(vector<int>& nums) {
        // The best haul up to two houses back, and up to next door.
        int earlier = 0, best = 0;
        for (int coins : nums) {
            int next = max(best, earlier + coins);
            earlier = best;
            best = next;
        }
        return best;
    }
};
