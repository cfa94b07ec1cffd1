from heapq import heapify, heappop, heappush


class Solution:
    def trimTallestHedges(self, heights: list[int], cuts: int) -> int:
        # heapq gives its smallest item first, so the heights are stored
        # negated.
        heap = [-height for height in heights]
        heapify(heap)
        for _ in range(cuts):
            tallest = -heappop(heap)
            heappush(heap, -(tallest // 2))
        return -sum(heap)
