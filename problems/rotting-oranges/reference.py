class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        fresh = sum(cells.count(1) for cells in grid)
        level = [
            (r, c)
            for r in range(rows)
            for c in range(columns)
            if grid[r][c] == 2
        ]

        # `level` holds the oranges that rotted at time `minutes`.
        minutes = 0
        while fresh and level:
            next_level = []
            for row, column in level:
                for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
                    r, c = row + down, column + right
                    inside = 0 <= r < rows and 0 <= c < columns
                    if inside and grid[r][c] == 1:
                        grid[r][c] = 2
                        fresh -= 1
                        next_level.append((r, c))
            minutes += 1
            level = next_level
        return -1 if fresh else minutes
