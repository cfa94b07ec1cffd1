class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        values = sorted(set(nums))
        lengths = [
            last - first + 1
            for first in range(len(values))
            for last in range(first, len(values))
            if values[last] - values[first] == last - first
        ]
        return max(lengths, default=0)
