from itertools import permutations


class Solution:
    def longestPalindrome(self, s: str) -> int:
        return next(
            length
            for length in range(len(s), 0, -1)
            for order in permutations(s, length)
            if order == order[::-1]
        )
