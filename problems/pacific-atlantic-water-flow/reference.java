class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        int rows = heights.length, columns = heights[0].length;
        boolean[][] pacific = drains(heights, 0, 0);
        boolean[][] atlantic = drains(heights, rows - 1, columns - 1);
        List<List<Integer>> both = new ArrayList<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (pacific[r][c] && atlantic[r][c]) {
                    both.add(List.of(r, c));
                }
            }
        }
        return both;
    }

    private boolean[][] drains(
            int[][] heights, int shoreRow, int shoreColumn) {
        int rows = heights.length, columns = heights[0].length;
        boolean[][] reached = new boolean[rows][columns];
        Deque<int[]> stack = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            visit(r, shoreColumn, reached, stack);
        }
        for (int c = 0; c < columns; c++) {
            visit(shoreRow, c, reached, stack);
        }
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                // Against the flow, so never downhill.
                if (heights[r][c] >= heights[cell[0]][cell[1]]) {
                    visit(r, c, reached, stack);
                }
            }
        }
        return reached;
    }

    private void visit(
            int r, int c, boolean[][] reached, Deque<int[]> stack) {
        if (reached[r][c]) return;
        reached[r][c] = true;
        stack.push(new int[] {r, c});
    }
}
