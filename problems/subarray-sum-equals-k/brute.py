class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        return sum(
            sum(nums[start:end]) == k
            for end in range(len(nums) + 1)
            for start in range(end)
        )
