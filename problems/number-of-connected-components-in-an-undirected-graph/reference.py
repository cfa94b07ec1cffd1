class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))

        def root(node: int) -> int:
            while parent[node] != node:
                # Skipping a generation halves the path for the next search.
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        components = n
        for a, b in edges:
            a, b = root(a), root(b)
            if a != b:
                parent[a] = b
                components -= 1
        return components
