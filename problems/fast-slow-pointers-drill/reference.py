class Solution:
    def countBetterDays(self, head: ListNode | None) -> int:
        slow = fast = head
        count = 0
        # Two steps are safe only if both fast and fast.next exist.
        while slow and fast and fast.next:
            # When slow is on day d, fast.next is day 2d.
            if fast.next.val > slow.val:
                count += 1
            slow = slow.next
            fast = fast.next.next
        return count
