class Solution:
    def uniquePathsWithObstacles(
        self, obstacleGrid: list[list[int]]
    ) -> int:
        rows, columns = len(obstacleGrid), len(obstacleGrid[0])

        def routes(r: int, c: int) -> int:
            if r == rows or c == columns or obstacleGrid[r][c] == 1:
                return 0
            if (r, c) == (rows - 1, columns - 1):
                return 1
            return routes(r + 1, c) + routes(r, c + 1)

        return routes(0, 0)
