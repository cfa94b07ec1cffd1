class Solution:
    def removeNthFromEnd(
        self, head: ListNode | None, n: int
    ) -> ListNode | None:
        backwards: list[int] = []
        while head:
            backwards.insert(0, head.val)
            head = head.next
        del backwards[n - 1]
        for value in backwards:
            head = ListNode(value, head)
        return head
