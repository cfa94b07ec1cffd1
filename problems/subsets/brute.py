from itertools import combinations


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [
            list(subset)
            for size in range(len(nums) + 1)
            for subset in combinations(sorted(nums), size)
        ]
