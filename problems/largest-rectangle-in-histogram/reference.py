class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        best = 0
        # Indexes of the bars whose rectangles have not ended yet.
        rising: list[int] = []
        # An extra bar of height 0 ends every rectangle.
        for i, height in enumerate(heights + [0]):
            while rising and heights[rising[-1]] >= height:
                top = rising.pop()
                left = rising[-1] + 1 if rising else 0
                best = max(best, heights[top] * (i - left))
            rising.append(i)
        return best
