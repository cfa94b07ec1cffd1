class Solution:
    def minInterval(
        self, intervals: list[list[int]], queries: list[int]
    ) -> list[int]:
        ranges = [range(left, right + 1) for left, right in intervals]
        return [
            min((len(it) for it in ranges if query in it), default=-1)
            for query in queries
        ]
