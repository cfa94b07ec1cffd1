class Solution:
    def networkDelayTime(
        self, times: list[list[int]], n: int, k: int
    ) -> int:
        never = 10**9
        best = [never] * n
        best[k - 1] = 0
        for _ in range(n - 1):
            for u, v, w in times:
                if best[u - 1] + w < best[v - 1]:
                    best[v - 1] = best[u - 1] + w
        return -1 if never in best else max(best)
