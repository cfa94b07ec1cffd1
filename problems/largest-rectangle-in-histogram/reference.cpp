class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        int n = heights.size(), best = 0;
        // Indexes of the bars whose rectangles have not ended yet.
        stack<int> rising;
        for (int i = 0; i <= n; i++) {
            // An extra bar of height 0 ends every rectangle.
            int height = i < n ? heights[i] : 0;
            while (!rising.empty() && heights[rising.top()] >= height) {
                int top = rising.top();
                rising.pop();
                int left = rising.empty() ? 0 : rising.top() + 1;
                best = max(best, heights[top] * (i - left));
            }
            rising.push(i);
        }
        return best;
    }
};
