class Solution:
    def reverseKGroup(
        self, head: ListNode | None, k: int
    ) -> ListNode | None:
        dummy = before = ListNode(next=head)
        while first := before.next:
            after: ListNode | None = first
            for _ in range(k):
                if after is None:
                    return dummy.next
                after = after.next
            # Starting prev at after joins the group to the rest.
            prev = after
            node: ListNode | None = first
            for _ in range(k):
                assert node
                following = node.next
                node.next = prev
                prev, node = node, following
            before.next = prev
            before = first
        return dummy.next
