from functools import cache


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]

        @cache
        def best(left: int, right: int) -> int:
            most = 0
            for last in range(left + 1, right):
                coins = row[left] * row[last] * row[right]
                most = max(
                    most, best(left, last) + best(last, right) + coins
                )
            return most

        return best(0, len(row) - 1)
