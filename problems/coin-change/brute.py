class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        totals = {0}
        for count in range(amount + 1):
            if amount in totals:
                return count
            totals = {
                total + coin
                for total in totals
                for coin in coins
                if total + coin <= amount
            }
        return -1
