class Solution:
    def floors(self, root: TreeNode | None, limits: list[int]) -> list[int]:
        def values(node: TreeNode | None) -> list[int]:
            if node is None:
                return []
            return [node.val, *values(node.left), *values(node.right)]

        candidates = [-1, *values(root)]
        return [
            max(value for value in candidates if value <= limit)
            for limit in limits
        ]
