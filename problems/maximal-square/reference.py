class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        above = [0] * (len(matrix[0]) + 1)
        largest = 0
        for row in matrix:
            # side[c + 1] is for the largest square that ends in column c.
            side = [0] * len(above)
            for c, cell in enumerate(row):
                if cell == "1":
                    side[c + 1] = 1 + min(above[c], above[c + 1], side[c])
            largest = max(largest, max(side))
            above = side
        return largest * largest
