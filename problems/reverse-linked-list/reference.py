class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        previous, node = None, head
        while node is not None:
            # Save the way to the rest before the link is turned round.
            following = node.next
            node.next = previous
            previous, node = node, following
        return previous
