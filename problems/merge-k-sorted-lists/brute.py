class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        values = []
        for node in lists:
            while node:
                values.append(node.val)
                node = node.next
        merged = None
        for value in sorted(values, reverse=True):
            merged = ListNode(value, merged)
        return merged
