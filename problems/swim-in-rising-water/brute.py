class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        time = max(grid[0][0], grid[-1][-1])
        reached = {(0, 0)}
        while (n - 1, n - 1) not in reached:
            new = {
                (r, c)
                for r in range(n)
                for c in range(n)
                if grid[r][c] <= time
                and reached
                & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
            }
            if new <= reached:
                time += 1
            reached |= new
        return time
