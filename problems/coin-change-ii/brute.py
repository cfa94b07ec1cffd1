class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        if not coins:
            return int(amount == 0)
        return sum(
            self.change(amount - paid, coins[1:])
            for paid in range(0, amount + 1, coins[0])
        )
