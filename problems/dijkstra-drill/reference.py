from heapq import heappop, heappush
from math import inf


class Solution:
    def hutCosts(
        self, heights: list[int], trails: list[list[int]]
    ) -> list[int]:
        graph: list[list[tuple[int, int]]] = [[] for _ in heights]
        for a, b in trails:
            weight = (heights[a] - heights[b]) ** 2
            graph[a].append((b, weight))
            graph[b].append((a, weight))

        dist = [inf] * len(heights)
        dist[0] = 0
        heap = [(0, 0)]  # (cost, node), cheapest first
        while heap:
            cost, node = heappop(heap)
            if cost > dist[node]:
                continue  # Out of date: a cheaper route was found.
            for neighbour, weight in graph[node]:
                new_cost = cost + weight
                if new_cost < dist[neighbour]:
                    dist[neighbour] = new_cost
                    heappush(heap, (new_cost, neighbour))
        return [-1 if d == inf else int(d) for d in dist]
