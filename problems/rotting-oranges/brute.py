class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        box = {
            (r, c): cell
            for r, row in enumerate(grid)
            for c, cell in enumerate(row)
        }
        for minute in range(len(box) + 1):
            if 1 not in box.values():
                return minute
            before = dict(box)
            for r, c in box:
                beside = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
                if box[r, c] == 1 and 2 in map(before.get, beside):
                    box[r, c] = 2
        return -1
