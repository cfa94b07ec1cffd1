class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        # The suffix from start never rises, so it cannot grow.
        start = end = len(nums) - 1
        while start > 0 and nums[start - 1] >= nums[start]:
            start -= 1
        if start > 0:
            pivot, larger = start - 1, end
            while nums[larger] <= nums[pivot]:
                larger -= 1
            nums[pivot], nums[larger] = nums[larger], nums[pivot]
        # It still never rises, so reversing sorts it.
        while start < end:
            nums[start], nums[end] = nums[end], nums[start]
            start += 1
            end -= 1
