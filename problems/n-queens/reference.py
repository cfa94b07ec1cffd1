class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        found: list[list[str]] = []
        board = [["."] * n for _ in range(n)]
        columns: set[int] = set()
        rising: set[int] = set()
        falling: set[int] = set()

        def place(row: int) -> None:
            if row == n:
                found.append(["".join(line) for line in board])
                return
            for col in range(n):
                # Each of these is the same all along one diagonal.
                up, down = row + col, row - col
                if col in columns or up in rising or down in falling:
                    continue
                board[row][col] = "Q"
                columns.add(col)
                rising.add(up)
                falling.add(down)
                place(row + 1)
                columns.remove(col)
                rising.remove(up)
                falling.remove(down)
                board[row][col] = "."

        place(0)
        return found
