class Solution:
    def bestLoad(
        self, weights: list[int], values: list[int], capacity: int
    ) -> int:
        if not weights:
            return 0
        return max(
            count * values[0]
            + self.bestLoad(
                weights[1:], values[1:], capacity - count * weights[0]
            )
            for count in range(capacity // weights[0] + 1)
        )
