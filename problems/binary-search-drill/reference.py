class Solution:
    def pricesWithinEachBudget(
        self, prices: list[int], budgets: list[int]
    ) -> list[int]:
        def count(budget: int) -> int:
            # Prices before low are affordable, and those from high on are
            # not.
            low, high = 0, len(prices)
            while low < high:
                middle = (low + high) // 2
                if prices[middle] <= budget:
                    low = middle + 1
                else:
                    high = middle
            return low

        return [count(budget) for budget in budgets]
