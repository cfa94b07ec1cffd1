class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        # With the indexes, this covers 0 to n. Each number that is present
        # then cancels.
        missing = len(nums)
        for index, number in enumerate(nums):
            missing ^= index ^ number
        return missing
