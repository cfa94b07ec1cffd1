class Solution:
    def visibleBehind(self, heights: list[int]) -> list[int]:
        # The towers that are not hidden. Heights fall towards the top.
        stack: list[int] = []
        counts = []
        for height in heights:
            # Pop what this one hides, read the stack, then push.
            while stack and stack[-1] <= height:
                stack.pop()
            counts.append(len(stack))
            stack.append(height)
        return counts
