class Solution:
    def removeBelow(
        self, head: ListNode | None, limit: int
    ) -> ListNode | None:
        # With a dummy in front, the first node is no special case.
        dummy = tail = ListNode()
        node = head
        while node:
            if node.val >= limit:
                tail.next = node
                tail = node
            node = node.next
        # Removed nodes may still follow the last one that was kept.
        tail.next = None
        return dummy.next
