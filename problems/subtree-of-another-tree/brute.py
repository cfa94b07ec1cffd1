class Solution:
    def isSubtree(
        self, root: TreeNode | None, subRoot: TreeNode | None
    ) -> bool:
        def text(node: TreeNode | None) -> str:
            return (
                f"({text(node.left)} {node.val} {text(node.right)})"
                if node
                else "."
            )

        return text(subRoot) in text(root)
