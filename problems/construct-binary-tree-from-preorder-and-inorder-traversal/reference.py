class Solution:
    def buildTree(
        self, preorder: list[int], inorder: list[int]
    ) -> TreeNode | None:
        index_of = {value: index for index, value in enumerate(inorder)}
        roots = iter(preorder)

        # The subtree of inorder[start:end]. Building left before right uses
        # the roots in pre-order.
        def build(start: int, end: int) -> TreeNode | None:
            if start == end:
                return None
            value = next(roots)
            middle = index_of[value]
            return TreeNode(
                value, build(start, middle), build(middle + 1, end)
            )

        return build(0, len(inorder))
