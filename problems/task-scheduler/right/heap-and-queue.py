from collections import Counter, deque
from heapq import heappop, heappush


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        ready = sorted(-count for count in Counter(tasks).values())
        waiting: deque[tuple[int, int]] = deque()
        slot = 0
        while ready or waiting:
            slot += 1
            if ready and (left := heappop(ready) + 1):
                waiting.append((slot + n, left))
            if waiting and waiting[0][0] == slot:
                heappush(ready, waiting.popleft()[1])
        return slot
