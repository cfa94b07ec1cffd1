class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        rows, columns = len(matrix), len(matrix[0])
        # Positions in the cells, read row after row.
        low, high = 0, rows * columns - 1
        while low <= high:
            middle = (low + high) // 2
            value = matrix[middle // columns][middle % columns]
            if value == target:
                return True
            if value < target:
                low = middle + 1
            else:
                high = middle - 1
        return False
