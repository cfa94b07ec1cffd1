class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        island = {
            (r, c): {(r, c)}
            for r, row in enumerate(grid)
            for c, cell in enumerate(row)
            if cell
        }
        for r, c in island:
            for other in (r + 1, c), (r, c + 1):
                joined = island[r, c] | island.get(other, set())
                for cell in joined:
                    island[cell] = joined
        return max(map(len, island.values()), default=0)
