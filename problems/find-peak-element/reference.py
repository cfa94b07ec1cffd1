class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            # The uphill side always holds a peak.
            if nums[middle] < nums[middle + 1]:
                low = middle + 1
            else:
                high = middle
        return low
