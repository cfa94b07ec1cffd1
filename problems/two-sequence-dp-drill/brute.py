from itertools import combinations


class Solution:
    def bestPairing(self, a: list[int], b: list[int]) -> int:
        return max(
            sum(x * y for x, y in zip(from_a, from_b))
            for size in range(len(a) + 1)
            for from_a in combinations(a, size)
            for from_b in combinations(b, size)
        )
