class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row, best = [1, *nums, 1], 0
        for i in range(len(nums)):
            later = self.maxCoins(nums[:i] + nums[i + 1 :])
            best = max(best, row[i] * row[i + 1] * row[i + 2] + later)
        return best
