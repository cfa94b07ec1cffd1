class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])

        def save(r: int, c: int) -> None:
            if 0 <= r < rows and 0 <= c < columns and board[r][c] == "O":
                board[r][c] = "S"
                save(r + 1, c)
                save(r - 1, c)
                save(r, c + 1)
                save(r, c - 1)

        for r in range(rows):
            save(r, 0)
            save(r, columns - 1)
        for c in range(columns):
            save(0, c)
            save(rows - 1, c)
        for r in range(rows):
            board[r] = ["O" if cell == "S" else "X" for cell in board[r]]
