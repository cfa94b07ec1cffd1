class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int rows = dungeon.size(), columns = dungeon[0].size();
        // need[c] is the least health on entering column c. Walls need
        // "infinity", and the one way out, below the last room, needs 1.
        vector<int> need(columns + 1, INT_MAX);
        need[columns - 1] = 1;
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = columns - 1; c >= 0; c--) {
                int cheaperExit = min(need[c], need[c + 1]);
                need[c] = max(1, cheaperExit - dungeon[r][c]);
            }
        }
        return need[0];
    }
};
