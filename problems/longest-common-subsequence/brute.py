from itertools import combinations


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        return max(
            size
            for size in range(min(len(text1), len(text2)) + 1)
            if set(combinations(text1, size))
            & set(combinations(text2, size))
        )
