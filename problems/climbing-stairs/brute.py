from math import comb


class Solution:
    def climbStairs(self, n: int) -> int:
        # With this many long strides there are n - longs in all; choose which are the long ones.
        return sum(comb(n - longs, longs) for longs in range(n // 2 + 1))
