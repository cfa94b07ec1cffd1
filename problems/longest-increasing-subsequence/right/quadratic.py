class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        length = [1] * len(nums)
        for last in range(len(nums)):
            for before in range(last):
                if nums[before] < nums[last]:
                    length[last] = max(length[last], length[before] + 1)
        return max(length)
