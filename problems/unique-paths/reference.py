class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        # The top row has one route to each square.
        routes = [1] * n
        for _ in range(1, m):
            for column in range(1, n):
                routes[column] += routes[column - 1]
        return routes[-1]
