from bisect import bisect_left
from functools import cache


class Solution:
    def jobScheduling(
        self, startTime: list[int], endTime: list[int], profit: list[int]
    ) -> int:
        jobs = sorted(zip(startTime, endTime, profit))
        starts = sorted(startTime)

        @cache
        def best(i: int) -> int:
            if i == len(jobs):
                return 0
            _, end, pay = jobs[i]
            return max(best(i + 1), pay + best(bisect_left(starts, end)))

        return best(0)
