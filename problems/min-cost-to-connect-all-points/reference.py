class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        # The tree starts as one point. `cost` holds each outside point's
        # cheapest cable to the tree.
        (x, y), *outside = points
        cost = [abs(a - x) + abs(b - y) for a, b in outside]
        total = 0
        while outside:
            nearest = cost.index(min(cost))
            total += cost.pop(nearest)
            x, y = outside.pop(nearest)
            for i, (a, b) in enumerate(outside):
                cost[i] = min(cost[i], abs(a - x) + abs(b - y))
        return total
