from collections import deque
from math import inf


class Solution:
    def heaviestLevel(self, root: TreeNode) -> int:
        queue = deque([root])
        best = -inf
        best_depth = depth = 0
        while queue:
            total = 0
            # The length is read once, while the queue holds one level.
            for _ in range(len(queue)):
                node = queue.popleft()
                total += node.val
                if node.left:
                    queue.append(node.left)
                if node.right:
                    queue.append(node.right)
            if total > best:
                best, best_depth = total, depth
            depth += 1
        return best_depth
