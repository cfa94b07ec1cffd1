class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[int]] = [[]]
        for col in range(n):
            boards = [
                [*rows, row]
                for rows in boards
                for row in range(n)
                if all(
                    abs(row - other) not in (0, col - earlier)
                    for earlier, other in enumerate(rows)
                )
            ]
        return [
            [
                "".join("Q" if queen == row else "." for queen in rows)
                for row in range(n)
            ]
            for rows in boards
        ]
