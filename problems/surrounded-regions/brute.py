class Solution:
    def solve(self, board: list[list[str]]) -> None:
        inner = {
            (r, c)
            for r in range(1, len(board) - 1)
            for c in range(1, len(board[0]) - 1)
            if board[r][c] == "O"
        }
        # Keep dropping cells that touch an "O" which is known to stay.
        while free := {
            (r, c)
            for r, c in inner
            for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
            if board[a][b] == "O" and (a, b) not in inner
        }:
            inner -= free
        for r, c in inner:
            board[r][c] = "X"
