class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        slow = fast = head
        # Inside a cycle the fast pointer gains one node a round, so it
        # cannot skip the slow one.
        while slow and fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                return True
        return False
