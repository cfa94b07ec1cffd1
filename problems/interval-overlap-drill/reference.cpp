class Solution {
public:
    int minutesOnShiftTogether(vector<int>& first, vector<int>& second) {
        // From the later arrival to the earlier departure, if they come
        // in that order.
        int start = max(first[0], second[0]);
        int end = min(first[1], second[1]);
        return max(0, end - start);
    }
};
