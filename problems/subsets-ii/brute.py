from itertools import combinations


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        different = {
            tuple(sorted(subset))
            for size in range(len(nums) + 1)
            for subset in combinations(nums, size)
        }
        return [list(subset) for subset in different]
