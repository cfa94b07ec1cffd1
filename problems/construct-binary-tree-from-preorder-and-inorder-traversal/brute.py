class Solution:
    def buildTree(
        self, preorder: list[int], inorder: list[int]
    ) -> TreeNode | None:
        # Parents come before their children, and `inorder` says which way to turn at each node.
        def insert(node: TreeNode | None, value: int) -> TreeNode:
            if node is None:
                return TreeNode(value)
            if inorder.index(value) < inorder.index(node.val):
                node.left = insert(node.left, value)
            else:
                node.right = insert(node.right, value)
            return node

        root = None
        for value in preorder:
            root = insert(root, value)
        return root
