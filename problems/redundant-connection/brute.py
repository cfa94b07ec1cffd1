class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        for removed in reversed(edges):
            reached = {1}
            for _ in edges:
                for edge in edges:
                    if edge != removed and not reached.isdisjoint(edge):
                        reached.update(edge)
            if len(reached) == len(edges):
                return removed
        return []
