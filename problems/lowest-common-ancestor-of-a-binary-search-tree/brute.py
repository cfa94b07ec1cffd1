class Solution:
    def lowestCommonAncestor(
        self, root: TreeNode, p: TreeNode, q: TreeNode
    ) -> TreeNode:
        def below(node: TreeNode | None) -> list[TreeNode]:
            return (
                [node, *below(node.left), *below(node.right)]
                if node
                else []
            )

        common = [
            node
            for node in below(root)
            if p in below(node) and q in below(node)
        ]
        return min(common, key=lambda node: len(below(node)))
