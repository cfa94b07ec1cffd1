class Solution:
    def heaviestLevel(self, root: TreeNode) -> int:
        def at(node: TreeNode | None, depth: int) -> list[int]:
            if node is None:
                return []
            if depth == 0:
                return [node.val]
            return at(node.left, depth - 1) + at(node.right, depth - 1)

        sums: list[int] = []
        while values := at(root, len(sums)):
            sums.append(sum(values))
        return sums.index(max(sums))
