class Solution {
public:
    bool isPalindrome(string s) {
        int left = 0, right = s.size() - 1;
        // One step a turn, so that this test keeps both indexes in range.
        while (left < right) {
            unsigned char first = s[left], last = s[right];
            if (!isalnum(first)) {
                left++;
            } else if (!isalnum(last)) {
                right--;
            } else if (tolower(first) == tolower(last)) {
                left++;
                right--;
            } else {
                return false;
            }
        }
        return true;
    }
};
