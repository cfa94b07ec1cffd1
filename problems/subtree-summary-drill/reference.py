class Solution:
    def largestTilt(self, root: TreeNode | None) -> int:
        best = 0

        # Returns the sum, which the parent needs, and records the tilt.
        def total(node: TreeNode | None) -> int:
            nonlocal best
            if node is None:
                return 0
            left, right = total(node.left), total(node.right)
            best = max(best, abs(left - right))
            return node.val + left + right

        total(root)
        return best
