class Solution:
    def lowestCosts(
        self, n: int, roads: list[list[int]], costs: list[int]
    ) -> list[int]:
        # Floyd-Warshall: the best cost between every two towns.
        best = {(town, town): 0 for town in range(n)}
        for (a, b), cost in zip(roads, costs):
            best[a, b] = min(best.get((a, b), cost), cost)
        for via in range(n):
            for a in [a for a in range(n) if (a, via) in best]:
                for b in [b for b in range(n) if (via, b) in best]:
                    cost = best[a, via] + best[via, b]
                    best[a, b] = min(best.get((a, b), cost), cost)
        if any(
            (0, town) in best and best[town, town] < 0 for town in range(n)
        ):
            return []
        return [best.get((0, town), 10**9) for town in range(n)]
