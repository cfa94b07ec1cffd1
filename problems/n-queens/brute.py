from itertools import combinations, permutations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        pairs = list(combinations(range(n), 2))
        return [
            ["." * col + "Q" + "." * (n - 1 - col) for col in cols]
            for cols in permutations(range(n))
            if all(abs(cols[a] - cols[b]) != b - a for a, b in pairs)
        ]
