from itertools import combinations


class Solution:
    def pairsWithinGiftBudget(self, prices: list[int], budget: int) -> int:
        return sum(sum(pair) <= budget for pair in combinations(prices, 2))
