import math


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        cost = [math.inf] * n
        cost[src] = 0
        for _ in range(k + 1):
            # Reading the old prices lets a round add only one flight.
            before = cost.copy()
            for start, end, price in flights:
                cost[end] = min(cost[end], before[start] + price)
        return -1 if cost[dst] == math.inf else int(cost[dst])
