class Solution:
    def pairsWithinGiftBudget(self, prices: list[int], budget: int) -> int:
        left, right = 0, len(prices) - 1
        pairs = 0
        while left < right:
            if prices[left] + prices[right] <= budget:
                # The left item also fits with everything cheaper than the
                # right one.
                pairs += right - left
                left += 1
            else:
                right -= 1
        return pairs
