class Solution:
    def visitPlaces(self, root: TreeNode, target: TreeNode) -> list[int]:
        preorder, inorder, postorder = [], [], []

        # The orders differ only in when the node itself is handled.
        def dfs(node: TreeNode | None) -> None:
            if node is None:
                return
            preorder.append(node.val)
            dfs(node.left)
            inorder.append(node.val)
            dfs(node.right)
            postorder.append(node.val)

        dfs(root)
        orders = (preorder, inorder, postorder)
        return [order.index(target.val) for order in orders]
