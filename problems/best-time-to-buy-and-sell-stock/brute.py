from itertools import combinations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return max(
            [0]
            + [sold - bought for bought, sold in combinations(prices, 2)]
        )
