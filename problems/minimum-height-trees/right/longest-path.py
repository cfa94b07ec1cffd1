class Solution:
    def findMinHeightTrees(
        self, n: int, edges: list[list[int]]
    ) -> list[int]:
        graph: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            graph[a].append(b)
            graph[b].append(a)

        def longest(node: int, parent: int) -> list[int]:
            best: list[int] = []
            for child in graph[node]:
                if child != parent:
                    best = max(best, longest(child, node), key=len)
            best.append(node)
            return best

        path = longest(longest(0, -1)[0], -1)
        return path[(len(path) - 1) // 2 : len(path) // 2 + 1]
