from itertools import accumulate, product


class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        return min(
            sum(row[i] for row, i in zip(triangle, accumulate((0, *moves))))
            for moves in product((0, 1), repeat=len(triangle) - 1)
        )
