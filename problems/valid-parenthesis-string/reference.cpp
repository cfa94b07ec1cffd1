class Solution {
public:
    bool checkValidString(string s) {
        // The fewest and the most brackets that can be open.
        int low = 0, high = 0;
        for (char symbol : s) {
            low += symbol == '(' ? 1 : -1;
            high += symbol == ')' ? -1 : 1;
            if (high < 0) return false;
            // A choice that closes too many has already failed.
            low = max(low, 0);
        }
        return low == 0;
    }
};
