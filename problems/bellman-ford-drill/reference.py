INF = 1_000_000_000


class Solution:
    def lowestCosts(
        self, n: int, roads: list[list[int]], costs: list[int]
    ) -> list[int]:
        dist = [INF] * n
        dist[0] = 0
        for _ in range(n):
            # Reading from a copy adds at most one edge in each round.
            before = dist.copy()
            for (a, b), cost in zip(roads, costs):
                if before[a] != INF:
                    dist[b] = min(dist[b], before[a] + cost)
            if dist == before:
                return dist
        # Round n still lowered a cost: there is a negative cycle.
        return []
