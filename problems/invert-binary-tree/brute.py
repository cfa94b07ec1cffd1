class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        # Copy each node to the end of the path with every turn the other way.
        copies: dict[str, TreeNode] = {}
        waiting = [(root, "")]
        for node, path in waiting:
            if node:
                copies[path] = TreeNode(node.val)
                waiting += [
                    (node.left, path + "R"),
                    (node.right, path + "L"),
                ]
        for path, copy in copies.items():
            copy.left, copy.right = (
                copies.get(path + "L"),
                copies.get(path + "R"),
            )
        return copies.get("")
