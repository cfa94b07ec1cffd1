class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        # With n - 1 edges, having no cycle is the same as being connected.
        if len(edges) != n - 1:
            return False
        parent = list(range(n))

        def root(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        for a, b in edges:
            if root(a) == root(b):
                return False
            parent[root(a)] = root(b)
        return True
