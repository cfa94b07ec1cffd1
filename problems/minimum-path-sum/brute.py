class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        routes = [[(0, 0)]]
        for _ in range(len(grid) + len(grid[0]) - 2):
            routes = [
                [*route, (row, column)]
                for route in routes
                for row, column in [
                    (route[-1][0] + 1, route[-1][1]),
                    (route[-1][0], route[-1][1] + 1),
                ]
                if row < len(grid) and column < len(grid[0])
            ]
        return min(
            sum(grid[row][column] for row, column in route)
            for route in routes
        )
