class Solution:
    def widestRoute(self, grid: list[list[int]]) -> int:
        def routes(r: int, c: int) -> list[list[int]]:
            if r == len(grid) or c == len(grid[0]):
                return []
            rests = routes(r + 1, c) + routes(r, c + 1)
            return [[grid[r][c], *rest] for rest in rests or [[]]]

        return max(min(route) for route in routes(0, 0))
