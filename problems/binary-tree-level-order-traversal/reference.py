from collections import deque


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels = []
        queue = deque([] if root is None else [root])
        while queue:
            level = []
            # The length is read once, while the queue holds exactly this
            # level.
            for _ in range(len(queue)):
                node = queue.popleft()
                level.append(node.val)
                queue.extend(
                    child
                    for child in (node.left, node.right)
                    if child is not None
                )
            levels.append(level)
        return levels
