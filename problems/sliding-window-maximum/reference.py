from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        # Indexes whose numbers decrease, so the maximum is at the front.
        window: deque[int] = deque()
        maximums = []
        for i, num in enumerate(nums):
            # An older number that is no larger is never needed again.
            while window and nums[window[-1]] <= num:
                window.pop()
            window.append(i)
            if window[0] == i - k:
                window.popleft()
            if i + 1 >= k:
                maximums.append(nums[window[0]])
        return maximums
