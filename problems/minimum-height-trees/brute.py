class Solution:
    def findMinHeightTrees(
        self, n: int, edges: list[list[int]]
    ) -> list[int]:
        # The nodes within 0, 1, 2... edges of each root.
        near = [{root} for root in range(n)]
        while all(len(nodes) < n for nodes in near):
            near = [
                nodes.union(*(edge for edge in edges if nodes & set(edge)))
                for nodes in near
            ]
        return [root for root in range(n) if len(near[root]) == n]
