class Solution:
    def uniquePathsWithObstacles(
        self, obstacleGrid: list[list[int]]
    ) -> int:
        # Until it is updated, routes[c] is the count for the cell above.
        routes = [0] * len(obstacleGrid[0])
        routes[0] = 1
        for row in obstacleGrid:
            for c, blocked in enumerate(row):
                if blocked:
                    routes[c] = 0
                elif c > 0:
                    routes[c] += routes[c - 1]
        return routes[-1]
