class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        land = [
            (r, c)
            for r, row in enumerate(grid)
            for c, cell in enumerate(row)
            if cell == "1"
        ]
        islands: list[set[tuple[int, int]]] = []
        for r, c in land:
            touching = [
                one
                for one in islands
                if (r - 1, c) in one or (r, c - 1) in one
            ]
            islands = [one for one in islands if one not in touching]
            islands.append({(r, c)}.union(*touching))
        return len(islands)
