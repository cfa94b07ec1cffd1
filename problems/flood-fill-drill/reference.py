class Solution:
    def countReached(
        self, n: int, roads: list[list[int]], start: int
    ) -> int:
        graph: list[list[int]] = [[] for _ in range(n)]
        for a, b in roads:
            graph[a].append(b)

        seen = {start}
        stack = [start]
        while stack:
            node = stack.pop()
            for neighbour in graph[node]:
                # Mark when you push, so that no node is pushed twice.
                if neighbour not in seen:
                    seen.add(neighbour)
                    stack.append(neighbour)
        return len(seen)
