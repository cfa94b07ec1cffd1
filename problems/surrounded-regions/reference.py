class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])
        # "S" marks a safe cell: one that is joined to the border.
        stack = []
        for r in range(rows):
            for c in range(columns):
                on_border = r in (0, rows - 1) or c in (0, columns - 1)
                if on_border and board[r][c] == "O":
                    board[r][c] = "S"
                    stack.append((r, c))
        while stack:
            row, column = stack.pop()
            for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
                r, c = row + down, column + right
                inside = 0 <= r < rows and 0 <= c < columns
                if inside and board[r][c] == "O":
                    board[r][c] = "S"
                    stack.append((r, c))
        for cells in board:
            cells[:] = ["O" if cell == "S" else "X" for cell in cells]
