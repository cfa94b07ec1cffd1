from functools import cache


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        @cache
        def makes(i: int, rest: int) -> bool:
            if rest <= 0 or i == len(nums):
                return rest == 0
            return makes(i + 1, rest - nums[i]) or makes(i + 1, rest)

        return sum(nums) % 2 == 0 and makes(0, sum(nums) // 2)
