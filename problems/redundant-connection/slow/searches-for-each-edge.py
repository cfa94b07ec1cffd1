class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        graph: list[list[int]] = [[] for _ in range(len(edges) + 1)]

        def reaches(node: int, previous: int, goal: int) -> bool:
            for other in graph[node]:
                if other != previous and reaches(other, node, goal):
                    return True
            return node == goal

        for a, b in edges:
            if reaches(a, 0, b):
                return [a, b]
            graph[a].append(b)
            graph[b].append(a)
        return []
