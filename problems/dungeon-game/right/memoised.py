from functools import cache


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        rows, columns = len(dungeon), len(dungeon[0])

        @cache
        def need(row: int, column: int) -> int:
            if row == rows or column == columns:
                return 1 if row + column == rows + columns - 1 else 10**9
            return max(
                1,
                min(need(row + 1, column), need(row, column + 1))
                - dungeon[row][column],
            )

        return need(0, 0)
