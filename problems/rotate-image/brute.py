class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        before = [row[:] for row in matrix]
        for row, values in enumerate(before):
            for column, value in enumerate(values):
                matrix[column][-1 - row] = value
