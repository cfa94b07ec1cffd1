from itertools import combinations


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        return max(
            size
            for size in range(len(nums) + 1)
            for kept in combinations(nums, size)
            if list(kept) == sorted(set(kept))
        )
