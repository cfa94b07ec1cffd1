from itertools import accumulate


class Solution:
    def minStartValue(self, nums: list[int]) -> int:
        start = 1
        while any(total < 1 for total in accumulate(nums, initial=start)):
            start += 1
        return start
