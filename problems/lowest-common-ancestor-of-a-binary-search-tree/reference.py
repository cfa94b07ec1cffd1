class Solution:
    def lowestCommonAncestor(
        self, root: TreeNode, p: TreeNode, q: TreeNode
    ) -> TreeNode | None:
        low, high = min(p.val, q.val), max(p.val, q.val)
        node: TreeNode | None = root
        # Stop where the two searches part, or where one of them ends.
        while node is not None and not low <= node.val <= high:
            node = node.left if node.val > high else node.right
        return node
