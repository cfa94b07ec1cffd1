from itertools import combinations


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        ways = [
            [s[a:b] for a, b in zip((0, *cuts), (*cuts, len(s)))]
            for count in range(len(s))
            for cuts in combinations(range(1, len(s)), count)
        ]
        return [way for way in ways if all(p == p[::-1] for p in way)]
