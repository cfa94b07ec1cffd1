from collections import deque


class Solution:
    def cheapestCrossing(self, tolls: list[int], reach: int) -> int:
        cost = tolls.copy()
        # Indexes whose costs rise, so the minimum is at the front.
        window: deque[int] = deque()
        for i in range(len(tolls)):
            if window:
                cost[i] += cost[window[0]]
            # An older stone that is no cheaper is never needed again.
            while window and cost[window[-1]] >= cost[i]:
                window.pop()
            window.append(i)
            # Drop the front if it cannot reach stone i + 1.
            if window[0] + reach <= i:
                window.popleft()
        return cost[-1]
