from functools import cache


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        @cache
        def best(day: int, holding: bool) -> int:
            if day >= len(prices):
                return 0
            wait = best(day + 1, holding)
            if holding:
                return max(wait, prices[day] + best(day + 2, False))
            return max(wait, best(day + 1, True) - prices[day])

        return best(0, False)
