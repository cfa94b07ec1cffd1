from itertools import accumulate


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        gains = [got - used for got, used in zip(gas, cost)]
        starts = [
            start
            for start in range(len(gains))
            if min(accumulate(gains[start:] + gains[:start])) >= 0
        ]
        assert len(starts) <= 1
        return starts[0] if starts else -1
