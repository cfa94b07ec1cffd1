from itertools import permutations


class Solution:
    def countUnevenLineups(self, heights: list[int], gap: int) -> int:
        return sum(
            all(abs(a - b) >= gap for a, b in zip(line, line[1:]))
            for line in permutations(heights)
        )
