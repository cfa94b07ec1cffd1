class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        cells = [
            (r, c, value)
            for r, row in enumerate(matrix)
            for c, value in enumerate(row)
        ]
        # The cells at which a path of more than `length` cells can end.
        ends, length = set(cells), 0
        while ends:
            length += 1
            ends = {
                (r, c, value)
                for r, c, value in cells
                for er, ec, end in ends
                if abs(r - er) + abs(c - ec) == 1 and value > end
            }
        return length
