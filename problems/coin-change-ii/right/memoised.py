from functools import cache


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        @cache
        def ways(i: int, rest: int) -> int:
            if rest == 0:
                return 1
            if rest < 0 or i == len(coins):
                return 0
            return ways(i, rest - coins[i]) + ways(i + 1, rest)

        return ways(0, amount)
