class Solution:
    def minStartValue(self, nums: list[int]) -> int:
        # Starting lowest at 0 keeps the answer at 1 or more.
        total, lowest = 0, 0
        for num in nums:
            total += num
            lowest = min(lowest, total)
        return 1 - lowest
