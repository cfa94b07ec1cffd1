from bisect import bisect_left


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        top, bottom = 0, len(matrix) - 1
        while top < bottom:
            middle = (top + bottom) // 2
            if matrix[middle][-1] < target:
                top = middle + 1
            else:
                bottom = middle
        row = matrix[top]
        column = bisect_left(row, target)
        return column < len(row) and row[column] == target
