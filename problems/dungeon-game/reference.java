class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int rows = dungeon.length, columns = dungeon[0].length;
        // need[c] is the least health on entering column c. Walls need
        // "infinity", and the one way out, below the last room, needs 1.
        int[] need = new int[columns + 1];
        Arrays.fill(need, Integer.MAX_VALUE);
        need[columns - 1] = 1;
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = columns - 1; c >= 0; c--) {
                int cheaperExit = Math.min(need[c], need[c + 1]);
                need[c] = Math.max(1, cheaperExit - dungeon[r][c]);
            }
        }
        return need[0];
    }
}
