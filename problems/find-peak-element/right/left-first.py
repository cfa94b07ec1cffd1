class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while True:
            middle = (low + high) // 2
            if middle > 0 and nums[middle - 1] > nums[middle]:
                high = middle - 1
            elif middle + 1 < len(nums) and nums[middle + 1] > nums[middle]:
                low = middle + 1
            else:
                return middle
