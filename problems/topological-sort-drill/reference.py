from collections import deque


class Solution:
    def earliestDays(self, n: int, rules: list[list[int]]) -> list[int]:
        graph: list[list[int]] = [[] for _ in range(n)]
        indegree = [0] * n
        for a, b in rules:
            graph[a].append(b)
            indegree[b] += 1

        # A node on a cycle, or behind one, never joins the queue.
        queue = deque(node for node in range(n) if indegree[node] == 0)
        day = [-1] * n
        for node in queue:
            day[node] = 0
        while queue:
            node = queue.popleft()
            for later in graph[node]:
                indegree[later] -= 1
                if indegree[later] == 0:
                    day[later] = day[node] + 1
                    queue.append(later)
        return day
