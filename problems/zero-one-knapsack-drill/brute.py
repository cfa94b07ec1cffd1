class Solution:
    def bestBag(
        self, weights: list[int], values: list[int], capacity: int
    ) -> int:
        # The weight and the value of every subset that fits.
        bags = [(0, 0)]
        for weight, value in zip(weights, values):
            bags += [
                (w + weight, v + value)
                for w, v in bags
                if w + weight <= capacity
            ]
        return max(value for _, value in bags)
