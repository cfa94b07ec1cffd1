class Solution {
public:
    int firstBadVersion(int n) {
        // The first bad version is always from low to high.
        int low = 1, high = n;
        while (low < high) {
            // The sum of low and high could overflow.
            int middle = low + (high - low) / 2;
            if (isBadVersion(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
};
