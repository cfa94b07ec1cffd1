class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        best = 0

        # Returns the height in nodes, and records the longest path that
        # turns here.
        def height(node: TreeNode | None) -> int:
            nonlocal best
            if node is None:
                return 0
            left, right = height(node.left), height(node.right)
            best = max(best, left + right)
            return 1 + max(left, right)

        height(root)
        return best
