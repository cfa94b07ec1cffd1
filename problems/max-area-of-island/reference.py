class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        # Turns one island into water, and returns its area.
        def sink(row: int, column: int) -> int:
            grid[row][column] = 0
            stack = [(row, column)]
            area = 0
            while stack:
                row, column = stack.pop()
                area += 1
                for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
                    r, c = row + down, column + right
                    inside = 0 <= r < rows and 0 <= c < columns
                    if inside and grid[r][c]:
                        grid[r][c] = 0
                        stack.append((r, c))
            return area

        best = 0
        for row in range(rows):
            for column in range(columns):
                if grid[row][column]:
                    best = max(best, sink(row, column))
        return best
