from collections import deque


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, columns = len(mat), len(mat[0])
        dist = [[-1 if cell else 0 for cell in cells] for cells in mat]
        queue = deque(
            (r, c)
            for r in range(rows)
            for c in range(columns)
            if mat[r][c] == 0
        )
        # Cells leave in order of distance, so a first value is final.
        while queue:
            row, column = queue.popleft()
            for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
                r, c = row + down, column + right
                inside = 0 <= r < rows and 0 <= c < columns
                if inside and dist[r][c] == -1:
                    dist[r][c] = dist[row][column] + 1
                    queue.append((r, c))
        return dist
