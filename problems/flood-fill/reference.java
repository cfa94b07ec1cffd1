class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int[][] floodFill(int[][] image, int sr, int sc, int color) {
        int rows = image.length, columns = image[0].length;
        int old = image[sr][sc];
        // The new colour is the visited mark, so it must differ.
        if (old == color) return image;
        image[sr][sc] = color;
        Deque<int[]> stack = new ArrayDeque<>();
        stack.push(new int[] {sr, sc});
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (image[r][c] != old) continue;
                image[r][c] = color;
                stack.push(new int[] {r, c});
            }
        }
        return image;
    }
}
