class Solution:
    def countGridHilltops(self, grid: list[list[int]]) -> int:
        cells = [
            (r, c, height)
            for r, row in enumerate(grid)
            for c, height in enumerate(row)
        ]
        return sum(
            all(
                other < height
                for y, x, other in cells
                if abs(r - y) + abs(c - x) == 1
            )
            for r, c, height in cells
        )
