from bisect import bisect_left, bisect_right


class Solution:
    def minInterval(
        self, intervals: list[list[int]], queries: list[int]
    ) -> list[int]:
        waiting = sorted(set(queries))
        sizes: dict[int, int] = {}
        for left, right in sorted(intervals, key=lambda it: it[1] - it[0]):
            low = bisect_left(waiting, left)
            high = bisect_right(waiting, right)
            for query in waiting[low:high]:
                sizes[query] = right - left + 1
            del waiting[low:high]
        return [sizes.get(query, -1) for query in queries]
