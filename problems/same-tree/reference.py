class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        # An empty tree matches only another empty tree.
        if p is None or q is None:
            return p is q
        return (
            p.val == q.val
            and self.isSameTree(p.left, q.left)
            and self.isSameTree(p.right, q.right)
        )
