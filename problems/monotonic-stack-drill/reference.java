class Solution {
    public int[] visibleBehind(int[] heights) {
        // The towers that are not hidden. Heights fall towards the top.
        Deque<Integer> stack = new ArrayDeque<>();
        int[] counts = new int[heights.length];
        for (int i = 0; i < heights.length; i++) {
            // Pop what this one hides, read the stack, then push.
            while (!stack.isEmpty() && stack.peek() <= heights[i]) {
                stack.pop();
            }
            counts[i] = stack.size();
            stack.push(heights[i]);
        }
        return counts;
    }
}
