class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        start = tank = total = 0
        for i in range(len(gas)):
            gain = gas[i] - cost[i]
            total += gain
            tank += gain
            if tank < 0:
                # No station from `start` to `i` can get past here.
                start = i + 1
                tank = 0
        return -1 if total < 0 else start
