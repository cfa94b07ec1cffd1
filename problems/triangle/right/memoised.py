from functools import cache


class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        @cache
        def total(r: int, i: int) -> int:
            if r == len(triangle):
                return 0
            return triangle[r][i] + min(
                total(r + 1, i), total(r + 1, i + 1)
            )

        return total(0, 0)
