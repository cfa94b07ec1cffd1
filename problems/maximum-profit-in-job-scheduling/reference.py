from bisect import bisect_right


class Solution:
    def jobScheduling(
        self, startTime: list[int], endTime: list[int], profit: list[int]
    ) -> int:
        ends = sorted(endTime)
        # best[i] is the largest profit from the i jobs that end first.
        best = [0]
        for _, start, pay in sorted(zip(endTime, startTime, profit)):
            before = bisect_right(ends, start)
            best.append(max(best[-1], best[before] + pay))
        return best[-1]
