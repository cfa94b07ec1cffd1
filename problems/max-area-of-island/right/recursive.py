class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        seen = set()

        def area(r: int, c: int) -> int:
            inside = 0 <= r < rows and 0 <= c < columns
            if not inside or not grid[r][c] or (r, c) in seen:
                return 0
            seen.add((r, c))
            vertical = area(r + 1, c) + area(r - 1, c)
            return 1 + vertical + area(r, c + 1) + area(r, c - 1)

        return max(area(r, c) for r in range(rows) for c in range(columns))
