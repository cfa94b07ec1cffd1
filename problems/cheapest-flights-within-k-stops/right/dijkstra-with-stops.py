import heapq


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        graph: list[list[tuple[int, int]]] = [[] for _ in range(n)]
        for start, end, price in flights:
            graph[start].append((end, price))
        fewest = [k + 1] * n
        heap = [(0, src, 0)]
        while heap:
            cost, city, used = heapq.heappop(heap)
            if city == dst:
                return cost
            if used < fewest[city]:
                fewest[city] = used
                for end, price in graph[city]:
                    heapq.heappush(heap, (cost + price, end, used + 1))
        return -1
