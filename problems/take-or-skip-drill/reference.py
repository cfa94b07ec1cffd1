from math import inf


class Solution:
    def bestAlternatingSum(self, nums: list[int]) -> int:
        # The best totals with an even or an odd number of items taken.
        even: float = 0
        odd = -inf  # Impossible so far.
        for num in nums:
            # Skip the item, or take it and come from the other state.
            even, odd = max(even, odd - num), max(odd, even + num)
        return int(max(even, odd))
