class Solution:
    def visibleBehind(self, heights: list[int]) -> list[int]:
        return [
            sum(heights[j] > max(heights[j + 1 : i + 1]) for j in range(i))
            for i in range(len(heights))
        ]
