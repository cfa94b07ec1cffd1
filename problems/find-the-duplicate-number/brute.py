class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        return max(nums, key=nums.count)
