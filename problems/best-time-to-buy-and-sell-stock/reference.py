class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        lowest = prices[0]
        best = 0
        for price in prices:
            # To sell today, you would have bought on the cheapest day so
            # far.
            lowest = min(lowest, price)
            best = max(best, price - lowest)
        return best
