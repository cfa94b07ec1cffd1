from itertools import accumulate


class Solution:
    def leastChargeForTrip(self, changes: list[int], reserve: int) -> int:
        start = 0
        while min(accumulate(changes, initial=start)) < reserve:
            start += 1
        return start
