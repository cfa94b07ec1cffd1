class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        if not matrix:
            return []
        turned = [list(column) for column in zip(*matrix[1:])][::-1]
        return matrix[0] + self.spiralOrder(turned)
