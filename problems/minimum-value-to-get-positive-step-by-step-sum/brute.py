class Solution:
    def minStartValue(self, nums: list[int]) -> int:
        totals = [sum(nums[: i + 1]) for i in range(len(nums))]
        start = 1
        while not all(start + total >= 1 for total in totals):
            start += 1
        return start
