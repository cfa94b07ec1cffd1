class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        dummy = ListNode()
        for other in lists:
            tail = dummy
            while other:
                if tail.next is None or other.val < tail.next.val:
                    tail.next, other = other, tail.next
                tail = tail.next
        return dummy.next
