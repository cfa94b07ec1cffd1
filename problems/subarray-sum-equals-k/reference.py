from collections import Counter


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        # The empty prefix lets a subarray start at index 0.
        seen = Counter({0: 1})
        prefix = count = 0
        for num in nums:
            prefix += num
            # Looking first keeps a prefix from matching itself.
            count += seen[prefix - k]
            seen[prefix] += 1
        return count
