class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        best = root.val

        # Returns the best sum going down from this node, and records the
        # best path that turns here.
        def down(node: TreeNode | None) -> int:
            nonlocal best
            if node is None:
                return 0
            # A side that would lower the sum is left out.
            left = max(down(node.left), 0)
            right = max(down(node.right), 0)
            best = max(best, node.val + left + right)
            return node.val + max(left, right)

        down(root)
        return best
