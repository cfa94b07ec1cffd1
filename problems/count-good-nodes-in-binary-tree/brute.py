class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        paths = [[root]]
        for path in paths:
            for child in filter(None, (path[-1].left, path[-1].right)):
                paths.append([*path, child])
        return sum(
            all(node.val <= path[-1].val for node in path) for path in paths
        )
