class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        if root is None:
            return 0
        return max(
            self.height(root.left) + self.height(root.right),
            self.diameterOfBinaryTree(root.left),
            self.diameterOfBinaryTree(root.right),
        )

    def height(self, node: TreeNode | None) -> int:
        if node is None:
            return 0
        return 1 + max(self.height(node.left), self.height(node.right))
