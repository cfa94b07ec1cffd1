class Solution:
    def countReached(
        self, n: int, roads: list[list[int]], start: int
    ) -> int:
        reached = {start}
        for _ in range(n):
            reached |= {b for a, b in roads if a in reached}
        return len(reached)
