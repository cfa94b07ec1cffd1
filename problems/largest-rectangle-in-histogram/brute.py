class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        return max(
            min(heights[start:end]) * (end - start)
            for end in range(1, len(heights) + 1)
            for start in range(end)
        )
