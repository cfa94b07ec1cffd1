class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        cells = {
            (r, c)
            for r, row in enumerate(rooms)
            for c, cell in enumerate(row)
            if cell != -1
        }
        changed = True
        while changed:
            changed = False
            for r, c in cells:
                beside = {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
                for a, b in beside & cells:
                    if rooms[a][b] + 1 < rooms[r][c]:
                        rooms[r][c] = rooms[a][b] + 1
                        changed = True
