class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        def below(node: TreeNode | None) -> list[TreeNode]:
            return (
                [node, *below(node.left), *below(node.right)]
                if node
                else []
            )

        return all(
            all(other.val < node.val for other in below(node.left))
            and all(other.val > node.val for other in below(node.right))
            for node in below(root)
        )
