class Solution:
    def floors(self, root: TreeNode | None, limits: list[int]) -> list[int]:
        def floor(limit: int) -> int:
            best, node = -1, root
            while node:
                if node.val <= limit:
                    # It fits. Anything better is to its right.
                    best = node.val
                    node = node.right
                else:
                    node = node.left
            return best

        return [floor(limit) for limit in limits]
