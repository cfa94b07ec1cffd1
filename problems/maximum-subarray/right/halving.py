from itertools import accumulate


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        if len(nums) == 1:
            return nums[0]
        left, right = nums[: len(nums) // 2], nums[len(nums) // 2 :]
        across = max(accumulate(reversed(left))) + max(accumulate(right))
        return max(across, self.maxSubArray(left), self.maxSubArray(right))
