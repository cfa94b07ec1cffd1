from itertools import combinations


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        for first, second in combinations(intervals, 2):
            if first[0] <= second[1] and second[0] <= first[1]:
                intervals.remove(first)
                intervals.remove(second)
                return self.merge(
                    [*intervals, [min(first + second), max(first + second)]]
                )
        return intervals
