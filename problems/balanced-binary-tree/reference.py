class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        # The height of a balanced subtree, or -1 for any other.
        def height(node: TreeNode | None) -> int:
            if node is None:
                return 0
            left, right = height(node.left), height(node.right)
            if left == -1 or right == -1 or abs(left - right) > 1:
                return -1
            return 1 + max(left, right)

        return height(root) != -1
