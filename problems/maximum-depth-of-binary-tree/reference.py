class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        # The empty tree is the only base case: a leaf is a node with two of
        # them.
        if root is None:
            return 0
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
