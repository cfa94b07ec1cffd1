from itertools import combinations


class Solution:
    def countSubstrings(self, s: str) -> int:
        runs = (
            s[start:end]
            for start, end in combinations(range(len(s) + 1), 2)
        )
        return sum(run == run[::-1] for run in runs)
