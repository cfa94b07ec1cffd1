class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        node, waiting = root, []
        while True:
            # A node waits until everything smaller, on its left, has been
            # counted.
            while node is not None:
                waiting.append(node)
                node = node.left
            smallest = waiting.pop()
            k -= 1
            if k == 0:
                return smallest.val
            node = smallest.right
