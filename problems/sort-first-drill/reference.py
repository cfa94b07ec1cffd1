class Solution:
    def tightestGapBetweenItems(self, nums: list[int]) -> int:
        # Once sorted, the closest two items are neighbours.
        nums.sort()
        return min(
            larger - smaller for smaller, larger in zip(nums, nums[1:])
        )
