class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        # The best profit if the day ends with a share, with a sale, or
        # with neither.
        holding = -prices[0]
        sold = free = 0
        for price in prices[1:]:
            holding, sold, free = (
                max(holding, free - price),
                holding + price,
                max(free, sold),
            )
        return max(sold, free)
