class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        if root is None:
            return []
        left = self.rightSideView(root.left)
        right = self.rightSideView(root.right)
        # The left subtree shows only below the end of the right one.
        return [root.val, *right, *left[len(right) :]]
