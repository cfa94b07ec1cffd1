class Solution:
    def countOnlyChildParents(self, root: TreeNode | None) -> int:
        if root is None:
            return 0
        # The two calls cover every node but this one.
        left = self.countOnlyChildParents(root.left)
        right = self.countOnlyChildParents(root.right)
        own = int((root.left is None) != (root.right is None))
        return own + left + right
