class Solution:
    def removeBelow(
        self, head: ListNode | None, limit: int
    ) -> ListNode | None:
        if head is None:
            return None
        rest = self.removeBelow(head.next, limit)
        return rest if head.val < limit else ListNode(head.val, rest)
