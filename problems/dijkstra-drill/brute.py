class Solution:
    def hutCosts(
        self, heights: list[int], trails: list[list[int]]
    ) -> list[int]:
        best = {0: 0}
        for _ in heights:
            for a, b in trails + [trail[::-1] for trail in trails]:
                if a in best:
                    cost = best[a] + (heights[a] - heights[b]) ** 2
                    best[b] = min(best.get(b, cost), cost)
        return [best.get(hut, -1) for hut in range(len(heights))]
