class Solution:
    def diameterOfBinaryTree(self, root: TreeNode) -> int:
        # Each node with all its ancestors. Two such sets differ in one
        # node for each edge between their ends.
        routes = [(root, {root})]
        for node, route in routes:
            for child in filter(None, (node.left, node.right)):
                routes.append((child, route | {child}))
        return max(len(a ^ b) for _, a in routes for _, b in routes)
