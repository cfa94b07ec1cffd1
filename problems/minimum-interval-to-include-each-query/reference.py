from heapq import heappop, heappush


class Solution:
    def minInterval(
        self, intervals: list[list[int]], queries: list[int]
    ) -> list[int]:
        # The next interval to start is at the end.
        waiting = sorted(intervals, reverse=True)
        answers = [-1] * len(queries)
        heap: list[tuple[int, int]] = []
        for i in sorted(range(len(queries)), key=lambda i: queries[i]):
            query = queries[i]
            while waiting and waiting[-1][0] <= query:
                left, right = waiting.pop()
                heappush(heap, (right - left + 1, right))
            # An interval that has ended is no use to later queries either.
            while heap and heap[0][1] < query:
                heappop(heap)
            if heap:
                answers[i] = heap[0][0]
        return answers
