class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        # Keep merging the two closest groups.
        group = list(range(len(points)))
        total = 0
        while len(set(group)) > 1:
            cable, old, new = min(
                (abs(x - a) + abs(y - b), first, second)
                for (x, y), first in zip(points, group)
                for (a, b), second in zip(points, group)
                if first != second
            )
            total += cable
            group = [new if it == old else it for it in group]
        return total
