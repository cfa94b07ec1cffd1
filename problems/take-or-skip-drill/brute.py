from itertools import combinations


class Solution:
    def bestAlternatingSum(self, nums: list[int]) -> int:
        return max(
            sum(picked[::2]) - sum(picked[1::2])
            for size in range(len(nums) + 1)
            for picked in combinations(nums, size)
        )
