class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        # total[i] is the best path down from index i of the row below.
        total = [0] * (len(triangle) + 1)
        for row in reversed(triangle):
            for i, number in enumerate(row):
                total[i] = number + min(total[i], total[i + 1])
        return total[0]
