class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        zeros = [
            (r, c)
            for r, row in enumerate(matrix)
            for c, cell in enumerate(row)
            if cell == 0
        ]
        for row, column in zeros:
            for other in range(len(matrix)):
                matrix[other][column] = 0
            for other in range(len(matrix[0])):
                matrix[row][other] = 0
