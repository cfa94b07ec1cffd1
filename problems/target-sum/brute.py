from itertools import product


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        choices = product(*[(num, -num) for num in nums])
        return sum(sum(signed) == target for signed in choices)
