class Solution:
    def isSubtree(
        self, root: TreeNode | None, subRoot: TreeNode | None
    ) -> bool:
        if root is None:
            return False
        return (
            same(root, subRoot)
            or self.isSubtree(root.left, subRoot)
            or self.isSubtree(root.right, subRoot)
        )


def same(a: TreeNode | None, b: TreeNode | None) -> bool:
    # A comparison skips nothing, and both trees must end together.
    if a is None or b is None:
        return a is b
    return (
        a.val == b.val and same(a.left, b.left) and same(a.right, b.right)
    )
