class Solution:
    def isHappy(self, n: int) -> bool:
        # One step leaves at most 810, so these visit all that can follow.
        for _ in range(812):
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
