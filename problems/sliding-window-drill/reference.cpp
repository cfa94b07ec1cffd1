class Solution {
public:
    int longestHotelStay(vector<int>& rates, int budget) {
        int n = rates.size();
        int left = 0, total = 0, longest = 0;
        for (int right = 0; right < n; right++) {
            total += rates[right];
            // This may empty the window, whose total of 0 always fits.
            while (total > budget) {
                total -= rates[left];
                left++;
            }
            longest = max(longest, right - left + 1);
        }
        return longest;
    }
};
