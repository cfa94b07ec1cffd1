class Solution:
    def countPositive(self, nums: list[int]) -> int:
        return sum(number > 0 for number in nums)
