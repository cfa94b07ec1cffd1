from itertools import product


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        return sum(
            moves.count("down") == m - 1
            for moves in product(["down", "right"], repeat=m + n - 2)
        )
