from collections import defaultdict


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows: dict[int, set[str]] = defaultdict(set)
        columns: dict[int, set[str]] = defaultdict(set)
        boxes: dict[int, set[str]] = defaultdict(set)
        for r, row in enumerate(board):
            for c, digit in enumerate(row):
                if digit == ".":
                    continue
                # Boxes are numbered 0 to 8, in reading order.
                b = r // 3 * 3 + c // 3
                for seen in rows[r], columns[c], boxes[b]:
                    if digit in seen:
                        return False
                    seen.add(digit)
        return True
