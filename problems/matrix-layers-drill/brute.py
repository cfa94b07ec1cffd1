class Solution:
    def ringSums(self, grid: list[list[int]]) -> list[int]:
        if not any(grid):
            return []
        inner = [row[1:-1] for row in grid[1:-1]]
        ring = sum(map(sum, grid)) - sum(map(sum, inner))
        return [ring, *self.ringSums(inner)]
