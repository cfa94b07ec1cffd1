class Solution {
public:
    void merge(vector<int>& nums1, int m, vector<int>& nums2, int n) {
        int i = m - 1, j = n - 1;
        // Once nums2 is used up, the rest of nums1 is already in place.
        for (int write = m + n - 1; j >= 0; write--) {
            if (i >= 0 && nums1[i] > nums2[j]) {
                nums1[write] = nums1[i--];
            } else {
                nums1[write] = nums2[j--];
            }
        }
    }
};
