from itertools import combinations


class Solution:
    def maxArea(self, height: list[int]) -> int:
        pairs = combinations(range(len(height)), 2)
        return max(min(height[i], height[j]) * (j - i) for i, j in pairs)
