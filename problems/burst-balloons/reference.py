class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        # best[left][right] bursts everything strictly between the two.
        best = [[0] * len(row) for _ in row]
        for width in range(2, len(row)):
            for left in range(len(row) - width):
                right = left + width
                ends = row[left] * row[right]
                best[left][right] = max(
                    best[left][last] + best[last][right] + ends * row[last]
                    for last in range(left + 1, right)
                )
        return best[0][-1]
