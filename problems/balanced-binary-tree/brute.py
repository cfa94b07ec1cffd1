class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def levels(top: TreeNode | None) -> list[list[TreeNode]]:
            rows, row = [], [top] if top else []
            while row:
                rows.append(row)
                row = [c for n in row for c in (n.left, n.right) if c]
            return rows

        return all(
            abs(len(levels(node.left)) - len(levels(node.right))) <= 1
            for row in levels(root)
            for node in row
        )
