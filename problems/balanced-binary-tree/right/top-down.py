class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        return root is None or (
            abs(self.height(root.left) - self.height(root.right)) <= 1
            and self.isBalanced(root.left)
            and self.isBalanced(root.right)
        )

    def height(self, node: TreeNode | None) -> int:
        if node is None:
            return 0
        return 1 + max(self.height(node.left), self.height(node.right))
