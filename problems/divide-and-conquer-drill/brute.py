from itertools import combinations


class Solution:
    def countInversions(self, nums: list[int]) -> int:
        return sum(
            first > second for first, second in combinations(nums, 2)
        )
