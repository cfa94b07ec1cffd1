class Solution {
    public int maxArea(int[] height) {
        int left = 0, right = height.length - 1;
        int most = 0;
        while (left < right) {
            int depth = Math.min(height[left], height[right]);
            most = Math.max(most, depth * (right - left));
            // The shorter wall can do no better with a closer partner.
            if (height[left] < height[right]) {
                left++;
            } else {
                right--;
            }
        }
        return most;
    }
}
