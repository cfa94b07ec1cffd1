from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        length = sum(count // 2 * 2 for count in Counter(s).values())
        # One letter without a partner can stand in the middle.
        return length + 1 if length < len(s) else length
