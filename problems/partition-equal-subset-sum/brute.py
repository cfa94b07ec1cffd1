from itertools import combinations


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        total = sum(nums)
        return any(
            2 * sum(group) == total
            for size in range(len(nums))
            for group in combinations(nums, size)
        )
