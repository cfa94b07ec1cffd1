class Solution:
    def networkDelayTime(
        self, times: list[list[int]], n: int, k: int
    ) -> int:
        best = {k: 0}
        for _ in times:
            for u, v, w in times:
                if u in best and (v not in best or best[u] + w < best[v]):
                    best[v] = best[u] + w
        return max(best.values()) if len(best) == n else -1
