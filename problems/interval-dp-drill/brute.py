class Solution:
    def cheapestMerge(self, piles: list[int]) -> int:
        costs = []
        for i in range(len(piles) - 1):
            joined = piles[i] + piles[i + 1]
            after = [*piles[:i], joined, *piles[i + 2 :]]
            costs.append(joined + self.cheapestMerge(after))
        return min(costs, default=0)
