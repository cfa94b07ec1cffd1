class Solution:
    def pricesWithinEachBudget(
        self, prices: list[int], budgets: list[int]
    ) -> list[int]:
        return [
            sum(price <= budget for price in prices) for budget in budgets
        ]
