class Solution {
public:
    vector<int> valleyRadii(vector<int>& heights) {
        int n = heights.size();
        vector<int> radii(n);
        for (int centre = 0; centre < n; centre++) {
            int left = centre, right = centre;
            // Check the bounds first. After one failed step, nothing
            // wider can work.
            while (left > 0 && right + 1 < n &&
                   heights[left - 1] > heights[left] &&
                   heights[right + 1] > heights[right]) {
                left--;
                right++;
            }
            radii[centre] = right - centre;
        }
        return radii;
    }
};
