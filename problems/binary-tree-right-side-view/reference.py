class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        level = [root] if root else []
        while level:
            view.append(level[-1].val)
            # A hidden node may still have visible children.
            level = [
                child
                for node in level
                for child in (node.left, node.right)
                if child
            ]
        return view
