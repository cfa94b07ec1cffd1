class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, columns = len(rooms), len(rooms[0])

        def spread(r: int, c: int) -> None:
            for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                inside = 0 <= a < rows and 0 <= b < columns
                if inside and rooms[a][b] > rooms[r][c] + 1:
                    rooms[a][b] = rooms[r][c] + 1
                    spread(a, b)

        for r in range(rows):
            for c in range(columns):
                if rooms[r][c] == 0:
                    spread(r, c)
