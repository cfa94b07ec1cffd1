class Solution {
public:
    vector<int> unusedSeats(vector<int>& seats) {
        for (int value : seats) {
            // The size is the data, and the sign is the mark.
            int slot = abs(value) - 1;
            seats[slot] = -abs(seats[slot]);
        }
        vector<int> unused;
        int n = seats.size();
        for (int i = 0; i < n; i++) {
            if (seats[i] > 0) unused.push_back(i + 1);
        }
        return unused;
    }
};
