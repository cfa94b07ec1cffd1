class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        (only,) = {num for num in nums if 2 * nums.count(num) > len(nums)}
        return only
