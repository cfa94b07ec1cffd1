class Solution:
    def lowestCommonAncestor(
        self, root: TreeNode, p: TreeNode, q: TreeNode
    ) -> TreeNode:
        def below(node: TreeNode | None) -> list[TreeNode]:
            if node is None:
                return []
            return [node, *below(node.left), *below(node.right)]

        common = [
            node for node in below(root) if {p, q} <= set(below(node))
        ]
        return min(common, key=lambda node: len(below(node)))
