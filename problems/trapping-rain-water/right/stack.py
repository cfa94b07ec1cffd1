class Solution:
    def trap(self, height: list[int]) -> int:
        water = 0
        stack: list[int] = []
        for i, bar in enumerate(height):
            while stack and height[stack[-1]] < bar:
                floor = height[stack.pop()]
                if stack:
                    level = min(height[stack[-1]], bar)
                    water += (level - floor) * (i - stack[-1] - 1)
            stack.append(i)
        return water
