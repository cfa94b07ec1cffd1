class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        most = 0
        while left < right:
            most = max(
                most, min(height[left], height[right]) * (right - left)
            )
            # The shorter wall can do no better with any closer partner.
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return most
