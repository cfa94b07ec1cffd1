class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        present = set(nums)
        longest = 0
        for start in present:
            # Walking only from a run's first number visits each number
            # once.
            if start - 1 not in present:
                end = start
                while end in present:
                    end += 1
                longest = max(longest, end - start)
        return longest
