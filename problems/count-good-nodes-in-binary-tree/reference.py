class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        # highest is the largest value above this subtree.
        def count(node: TreeNode | None, highest: int) -> int:
            if node is None:
                return 0
            good = int(node.val >= highest)
            highest = max(highest, node.val)
            left = count(node.left, highest)
            right = count(node.right, highest)
            return good + left + right

        return count(root, root.val)
