class Solution:
    def rangeXors(
        self, nums: list[int], ranges: list[list[int]]
    ) -> list[int]:
        # prefix[i] is the XOR of the first i items.
        prefix = [0]
        for num in nums:
            prefix.append(prefix[-1] ^ num)
        # The items before left are in both, so they cancel.
        return [prefix[right + 1] ^ prefix[left] for left, right in ranges]
