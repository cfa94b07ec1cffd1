class Solution:
    def valleyRadii(self, heights: list[int]) -> list[int]:
        radii = []
        for centre in range(len(heights)):
            left = right = centre
            # Check the bounds first. After one failed step, nothing wider
            # can work.
            while (
                left > 0
                and right + 1 < len(heights)
                and heights[left - 1] > heights[left]
                and heights[right + 1] > heights[right]
            ):
                left -= 1
                right += 1
            radii.append(right - centre)
        return radii
