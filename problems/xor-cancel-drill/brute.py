from functools import reduce
from operator import xor


class Solution:
    def rangeXors(
        self, nums: list[int], ranges: list[list[int]]
    ) -> list[int]:
        return [
            reduce(xor, nums[left : right + 1]) for left, right in ranges
        ]
