from random import choice


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        pivot = choice(nums)
        larger = [num for num in nums if num > pivot]
        if k <= len(larger):
            return self.findKthLargest(larger, k)
        smaller = [num for num in nums if num < pivot]
        passed = len(nums) - len(smaller)
        if k <= passed:
            return pivot
        return self.findKthLargest(smaller, k - passed)
