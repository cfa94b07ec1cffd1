class Solution:
    def friendLists(
        self, n: int, pairs: list[list[int]]
    ) -> list[list[int]]:
        # Not [[]] * n, which would be one list shared by all nodes.
        graph: list[list[int]] = [[] for _ in range(n)]
        for a, b in pairs:
            # An undirected edge goes in twice.
            graph[a].append(b)
            graph[b].append(a)
        return graph
