class Solution:
    def largestTilt(self, root: TreeNode | None) -> int:
        def nodes(top: TreeNode | None) -> list[TreeNode]:
            return [top, *nodes(top.left), *nodes(top.right)] if top else []

        def tilt(top: TreeNode) -> int:
            sides = (top.left, top.right)
            sums = [sum(node.val for node in nodes(side)) for side in sides]
            return max(sums) - min(sums)

        return max(map(tilt, nodes(root)), default=0)
