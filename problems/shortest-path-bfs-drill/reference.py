from collections import deque


class Solution:
    def stopsToHelp(
        self, n: int, roads: list[list[int]], stations: list[int]
    ) -> list[int]:
        graph: list[list[int]] = [[] for _ in range(n)]
        for a, b in roads:
            graph[a].append(b)
            graph[b].append(a)

        dist = [-1] * n
        for station in stations:
            dist[station] = 0
        queue = deque(stations)
        while queue:
            node = queue.popleft()
            for neighbour in graph[node]:
                # The first visit is by a shortest route.
                if dist[neighbour] == -1:
                    dist[neighbour] = dist[node] + 1
                    queue.append(neighbour)
        return dist
