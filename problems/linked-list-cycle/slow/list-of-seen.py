class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        seen: list[ListNode] = []
        while head and head not in seen:
            seen.append(head)
            head = head.next
        return head is not None
