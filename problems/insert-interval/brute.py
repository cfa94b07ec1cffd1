class Solution:
    def insert(
        self, intervals: list[list[int]], newInterval: list[int]
    ) -> list[list[int]]:
        everything = [*intervals, newInterval]
        # An endpoint stays unless some interval carries on past it.
        starts = {
            x
            for x, _ in everything
            if not any(a < x <= b for a, b in everything)
        }
        ends = {
            x
            for _, x in everything
            if not any(a <= x < b for a, b in everything)
        }
        return [
            [start, end] for start, end in zip(sorted(starts), sorted(ends))
        ]
