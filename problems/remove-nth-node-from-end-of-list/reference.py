class Solution:
    def removeNthFromEnd(
        self, head: ListNode | None, n: int
    ) -> ListNode | None:
        # The dummy gives the head a node before it.
        dummy = leader = follower = ListNode(next=head)
        for _ in range(n):
            assert leader.next
            leader = leader.next
        while leader.next and follower.next:
            leader, follower = leader.next, follower.next
        assert follower.next
        follower.next = follower.next.next
        return dummy.next
