class Solution {
    static constexpr int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

public:
    int swimInWater(vector<vector<int>>& grid) {
        int n = grid.size(), time = 0;
        vector<vector<bool>> seen(n, vector<bool>(n));
        seen[0][0] = true;
        // Every way out of the reached area passes a cell in the heap.
        using Cell = tuple<int, int, int>;
        priority_queue<Cell, vector<Cell>, greater<>> heap;
        heap.emplace(grid[0][0], 0, 0);
        while (true) {
            auto [height, row, column] = heap.top();
            heap.pop();
            time = max(time, height);
            if (row == n - 1 && column == n - 1) return time;
            for (auto [down, right] : steps) {
                int r = row + down, c = column + right;
                if (r < 0 || r >= n || c < 0 || c >= n) continue;
                if (seen[r][c]) continue;
                seen[r][c] = true;
                heap.emplace(grid[r][c], r, c);
            }
        }
    }
};
