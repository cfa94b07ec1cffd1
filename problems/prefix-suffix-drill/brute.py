class Solution:
    def cutGaps(self, nums: list[int]) -> list[int]:
        return [max(nums[:i]) - min(nums[i:]) for i in range(1, len(nums))]
