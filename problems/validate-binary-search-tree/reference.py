from math import inf


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        # Whether this is a search tree whose values all lie strictly
        # between the bounds.
        def within(node: TreeNode | None, low: float, high: float) -> bool:
            if node is None:
                return True
            return (
                low < node.val < high
                and within(node.left, low, node.val)
                and within(node.right, node.val, high)
            )

        return within(root, -inf, inf)
