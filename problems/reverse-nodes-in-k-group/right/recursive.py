class Solution:
    def reverseKGroup(
        self, head: ListNode | None, k: int
    ) -> ListNode | None:
        after = head
        for _ in range(k):
            if after is None:
                return head
            after = after.next
        prev = self.reverseKGroup(after, k)
        while head and head is not after:
            head.next, prev, head = prev, head, head.next
        return prev
