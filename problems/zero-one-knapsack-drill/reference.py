class Solution:
    def bestBag(
        self, weights: list[int], values: list[int], capacity: int
    ) -> int:
        # best[c] is the largest value within capacity c.
        best = [0] * (capacity + 1)
        for weight, value in zip(weights, values):
            # Downwards, so that best[c - weight] is without this item.
            for c in range(capacity, weight - 1, -1):
                best[c] = max(best[c], best[c - weight] + value)
        return best[capacity]
