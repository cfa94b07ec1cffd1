class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        return max(
            side * side
            for r in range(rows)
            for c in range(columns)
            for side in range(min(rows - r, columns - c) + 1)
            if all(
                "0" not in row[c : c + side] for row in matrix[r : r + side]
            )
        )
