from functools import cache


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        @cache
        def ways(i: int, total: int) -> int:
            if i == len(nums):
                return int(total == target)
            return ways(i + 1, total + nums[i]) + ways(
                i + 1, total - nums[i]
            )

        return ways(0, 0)
