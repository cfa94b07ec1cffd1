class Solution:
    def insert(
        self, intervals: list[list[int]], newInterval: list[int]
    ) -> list[list[int]]:
        start, end = newInterval
        before, after = [], []
        for interval in intervals:
            if interval[1] < start:
                before.append(interval)
            elif interval[0] > end:
                after.append(interval)
            else:
                # Neither wholly before nor wholly after, so it is absorbed.
                start, end = min(start, interval[0]), max(end, interval[1])
        return [*before, [start, end], *after]
