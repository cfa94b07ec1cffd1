class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def places(node: TreeNode | None, path: str) -> dict[str, int]:
            if node is None:
                return {}
            return (
                {path: node.val}
                | places(node.left, path + "L")
                | places(node.right, path + "R")
            )

        return places(p, "") == places(q, "")
