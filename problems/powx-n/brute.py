import math


class Solution:
    def myPow(self, x: float, n: int) -> float:
        return math.pow(x, n)
