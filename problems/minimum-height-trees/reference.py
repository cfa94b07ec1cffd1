class Solution:
    def findMinHeightTrees(
        self, n: int, edges: list[list[int]]
    ) -> list[int]:
        graph: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            graph[a].append(b)
            graph[b].append(a)
        degree = [len(others) for others in graph]
        leaves = [node for node in range(n) if degree[node] <= 1]

        # Removing all the leaves does not change the best roots.
        left = n
        while left > 2:
            left -= len(leaves)
            next_leaves = []
            for leaf in leaves:
                for other in graph[leaf]:
                    degree[other] -= 1
                    if degree[other] == 1:
                        next_leaves.append(other)
            leaves = next_leaves
        return leaves
