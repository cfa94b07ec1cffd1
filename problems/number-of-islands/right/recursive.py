class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns = range(len(grid)), range(len(grid[0]))
        seen = set()

        def visit(row: int, column: int) -> bool:
            if row not in rows or column not in columns:
                return False
            if grid[row][column] == "0" or (row, column) in seen:
                return False
            seen.add((row, column))
            for down, right in (1, 0), (-1, 0), (0, 1), (0, -1):
                visit(row + down, column + right)
            return True

        return sum(visit(row, column) for row in rows for column in columns)
