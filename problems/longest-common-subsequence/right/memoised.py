from functools import cache


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        @cache
        def common(first: int, second: int) -> int:
            if first == len(text1) or second == len(text2):
                return 0
            if text1[first] == text2[second]:
                return 1 + common(first + 1, second + 1)
            return max(common(first + 1, second), common(first, second + 1))

        return common(0, 0)
