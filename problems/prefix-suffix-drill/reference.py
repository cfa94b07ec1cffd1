from math import inf


class Solution:
    def cutGaps(self, nums: list[int]) -> list[int]:
        n = len(nums)
        # prefix[i] describes the first i items, and suffix[i] the rest.
        prefix = [-inf] * (n + 1)
        suffix = [inf] * (n + 1)
        for i in range(n):
            prefix[i + 1] = max(prefix[i], nums[i])
        for i in reversed(range(n)):
            suffix[i] = min(suffix[i + 1], nums[i])
        return [int(prefix[i] - suffix[i]) for i in range(1, n)]
