class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        def append(node: ListNode | None, value: int) -> ListNode:
            return (
                ListNode(node.val, append(node.next, value))
                if node
                else ListNode(value)
            )

        return (
            append(self.reverseList(head.next), head.val) if head else None
        )
