import heapq
from collections import defaultdict


class Solution:
    def networkDelayTime(
        self, times: list[list[int]], n: int, k: int
    ) -> int:
        graph = defaultdict(list)
        for source, target, delay in times:
            graph[source].append((target, delay))

        reached = set()
        heap = [(0, k)]
        while heap:
            time, node = heapq.heappop(heap)
            # Only the first arrival at a computer counts.
            if node in reached:
                continue
            reached.add(node)
            last = time
            for target, delay in graph[node]:
                heapq.heappush(heap, (time + delay, target))
        return last if len(reached) == n else -1
