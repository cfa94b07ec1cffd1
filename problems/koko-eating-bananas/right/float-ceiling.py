from math import ceil


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        low, high = 1, 10**9
        while low <= high:
            speed = (low + high) // 2
            if sum(ceil(pile / speed) for pile in piles) <= h:
                high = speed - 1
            else:
                low = speed + 1
        return low
