class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        slow = fast = head
        # fast is always twice as far from the head as slow.
        while fast and fast.next:
            assert slow
            slow, fast = slow.next, fast.next.next
        return slow
