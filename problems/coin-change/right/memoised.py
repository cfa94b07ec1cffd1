from functools import cache
from math import inf


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        @cache
        def fewest(rest: int) -> float:
            if rest <= 0:
                return inf if rest else 0
            return 1 + min(fewest(rest - coin) for coin in coins)

        return -1 if fewest(amount) == inf else int(fewest(amount))
