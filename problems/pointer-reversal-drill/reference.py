class Solution:
    def moveCards(
        self, source: ListNode | None, pile: ListNode | None, k: int
    ) -> ListNode | None:
        previous, current = pile, source
        while current and k > 0:
            # Save the way to the rest before the link is turned round.
            following = current.next
            current.next = previous
            previous, current = current, following
            k -= 1
        return previous
