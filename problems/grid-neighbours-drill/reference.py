class Solution:
    def countGridHilltops(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def is_hilltop(row: int, column: int) -> bool:
            for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
                r, c = row + down, column + right
                # The lower bounds matter: an index of -1 would read the far
                # side.
                if (
                    0 <= r < rows
                    and 0 <= c < columns
                    and grid[r][c] >= grid[row][column]
                ):
                    return False
            return True

        return sum(
            is_hilltop(row, column)
            for row in range(rows)
            for column in range(columns)
        )
