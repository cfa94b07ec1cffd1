class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        columns = [[row[c] for row in board] for c in range(9)]
        boxes = [
            [cell for row in board[r : r + 3] for cell in row[c : c + 3]]
            for r in (0, 3, 6)
            for c in (0, 3, 6)
        ]
        groups = board + columns + boxes
        return all(g.count(d) <= 1 for g in groups for d in "123456789")
