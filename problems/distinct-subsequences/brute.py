from itertools import combinations


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        return list(combinations(s, len(t))).count(tuple(t))
