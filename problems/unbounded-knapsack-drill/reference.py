class Solution:
    def bestLoad(
        self, weights: list[int], values: list[int], capacity: int
    ) -> int:
        # best[c] is the largest value within capacity c.
        best = [0] * (capacity + 1)
        for weight, value in zip(weights, values):
            # Upwards, so that best[c - weight] may already use this kind.
            for c in range(weight, capacity + 1):
                best[c] = max(best[c], best[c - weight] + value)
        return best[capacity]
