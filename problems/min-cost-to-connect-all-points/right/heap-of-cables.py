import heapq


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        outside = set(range(len(points)))
        heap = [(0, 0)]
        total = 0
        while outside:
            cable, new = heapq.heappop(heap)
            if new in outside:
                outside.remove(new)
                total += cable
                x, y = points[new]
                for other in outside:
                    a, b = points[other]
                    heapq.heappush(heap, (abs(a - x) + abs(b - y), other))
        return total
