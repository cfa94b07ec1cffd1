class Solution:
    def lowestCommonAncestor(
        self, root: TreeNode, p: TreeNode, q: TreeNode
    ) -> TreeNode:
        parents = {root: root}
        stack = [root]
        while p not in parents or q not in parents:
            node = stack.pop()
            for child in filter(None, (node.left, node.right)):
                parents[child] = node
                stack.append(child)
        ancestors = set()
        while p not in ancestors:
            ancestors.add(p)
            p = parents[p]
        while q not in ancestors:
            q = parents[q]
        return q
