class Solution:
    def closestRepeatDistance(self, nums: list[int]) -> int:
        for distance in range(1, len(nums)):
            if any(
                left == right for left, right in zip(nums, nums[distance:])
            ):
                return distance
        return -1
