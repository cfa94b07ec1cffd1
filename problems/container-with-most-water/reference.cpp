class Solution {
public:
    int maxArea(vector<int>& height) {
        int left = 0, right = height.size() - 1;
        int most = 0;
        while (left < right) {
            int depth = min(height[left], height[right]);
            most = max(most, depth * (right - left));
            // The shorter wall can do no better with a closer partner.
            if (height[left] < height[right]) {
                left++;
            } else {
                right--;
            }
        }
        return most;
    }
};
