class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        # Only a tree can be pruned, a leaf at a time, down to one bare node.
        for _ in range(n - 1):
            ends = [node for edge in edges for node in edge]
            leaves = [node for node in ends if ends.count(node) == 1]
            if not leaves:
                return False
            edges = [edge for edge in edges if leaves[0] not in edge]
        return not edges
