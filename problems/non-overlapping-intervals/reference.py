from math import inf


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        free_from = -inf
        removed = 0
        # The interval that ends first leaves the most room for the others.
        for start, end in sorted(
            intervals, key=lambda interval: interval[1]
        ):
            if start >= free_from:
                free_from = end
            else:
                removed += 1
        return removed
