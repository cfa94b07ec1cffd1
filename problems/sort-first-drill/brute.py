from itertools import combinations


class Solution:
    def tightestGapBetweenItems(self, nums: list[int]) -> int:
        return min(
            abs(first - second) for first, second in combinations(nums, 2)
        )
