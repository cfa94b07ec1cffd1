from collections import deque

EMPTY = 2147483647


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, columns = len(rooms), len(rooms[0])
        queue = deque(
            (r, c)
            for r in range(rows)
            for c in range(columns)
            if rooms[r][c] == 0
        )
        # Cells leave in order of distance, so a first value is final.
        while queue:
            row, column = queue.popleft()
            for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
                r, c = row + down, column + right
                inside = 0 <= r < rows and 0 <= c < columns
                if inside and rooms[r][c] == EMPTY:
                    rooms[r][c] = rooms[row][column] + 1
                    queue.append((r, c))
