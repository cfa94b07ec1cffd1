class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, columns = range(len(mat)), range(len(mat[0]))
        zeros = [(r, c) for r in rows for c in columns if mat[r][c] == 0]
        return [
            [
                min(abs(r - a) + abs(c - b) for a, b in zeros)
                for c in columns
            ]
            for r in rows
        ]
