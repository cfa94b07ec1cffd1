class Solution:
    def trap(self, height: list[int]) -> int:
        return sum(
            min(max(height[: i + 1]), max(height[i:])) - bar
            for i, bar in enumerate(height)
        )
