from bisect import bisect_left


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        first = after = bisect_left(nums, target)
        while after < len(nums) and nums[after] == target:
            after += 1
        return [-1, -1] if first == after else [first, after - 1]
