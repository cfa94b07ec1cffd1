class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        slow = fast = head
        while slow and fast and fast.next:
            slow, fast = slow.next, fast.next.next
        assert slow

        # Cut after the middle, and reverse what follows it.
        rest, back = slow.next, None
        slow.next = None
        while rest:
            following = rest.next
            rest.next = back
            back, rest = rest, following

        # The front half is never the shorter, so every back node has one to
        # follow.
        front = head
        while front and back:
            next_front, next_back = front.next, back.next
            front.next, back.next = back, next_front
            front, back = next_front, next_back
