from itertools import combinations


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        return min(
            len(intervals) - count
            for count in range(len(intervals) + 1)
            for kept in combinations(intervals, count)
            if all(
                a[1] <= b[0] or b[1] <= a[0]
                for a, b in combinations(kept, 2)
            )
        )
