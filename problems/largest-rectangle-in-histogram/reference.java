class Solution {
    public int largestRectangleArea(int[] heights) {
        int best = 0;
        // Indexes of the bars whose rectangles have not ended yet.
        Deque<Integer> rising = new ArrayDeque<>();
        for (int i = 0; i <= heights.length; i++) {
            // An extra bar of height 0 ends every rectangle.
            int height = i < heights.length ? heights[i] : 0;
            while (!rising.isEmpty() && heights[rising.peek()] >= height) {
                int top = rising.pop();
                int left = rising.isEmpty() ? 0 : rising.peek() + 1;
                best = Math.max(best, heights[top] * (i - left));
            }
            rising.push(i);
        }
        return best;
    }
}
