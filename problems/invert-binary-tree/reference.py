class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        if root is not None:
            # One assignment, so that both children are read before either
            # changes.
            root.left, root.right = (
                self.invertTree(root.right),
                self.invertTree(root.left),
            )
        return root
