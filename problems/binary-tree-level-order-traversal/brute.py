from itertools import count, takewhile


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        def at(node: TreeNode | None, depth: int) -> list[int]:
            if node is None:
                return []
            return (
                at(node.left, depth - 1) + at(node.right, depth - 1)
                if depth
                else [node.val]
            )

        return list(takewhile(bool, (at(root, depth) for depth in count())))
