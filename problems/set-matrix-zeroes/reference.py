class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        top = matrix[0]
        # A 0 at the head of a row or column notes that it must be cleared.
        # The corner speaks for the first row, so the first column needs a
        # flag.
        clear_first_column = any(row[0] == 0 for row in matrix)
        for row in matrix:
            for column in range(1, len(row)):
                if row[column] == 0:
                    row[0] = top[column] = 0
        # Bottom up, so that the notes in the first row are overwritten
        # last.
        for row in reversed(matrix):
            for column in range(1, len(row)):
                if row[0] == 0 or top[column] == 0:
                    row[column] = 0
            if clear_first_column:
                row[0] = 0
