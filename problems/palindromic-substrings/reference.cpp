class Solution {
public:
    int countSubstrings(string s) {
        int n = s.size(), count = 0;
        for (int middle = 0; middle < n; middle++) {
            // The middle is this letter, or the gap after it.
            count += countAround(s, middle, middle);
            count += countAround(s, middle, middle + 1);
        }
        return count;
    }

private:
    int countAround(const string& s, int left, int right) {
        int n = s.size(), count = 0;
        while (left >= 0 && right < n && s[left] == s[right]) {
            count++;
            left--;
            right++;
        }
        return count;
    }
};
