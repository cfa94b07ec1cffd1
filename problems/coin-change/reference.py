class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        # More coins than any real answer.
        impossible = amount + 1
        fewest = [0] + [impossible] * amount
        for coin in coins:
            # Upwards, so that the rest may already use this coin.
            for total in range(coin, amount + 1):
                fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return -1 if fewest[amount] == impossible else fewest[amount]
