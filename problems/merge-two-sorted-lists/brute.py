class Solution:
    def mergeTwoLists(
        self, list1: ListNode | None, list2: ListNode | None
    ) -> ListNode | None:
        def values(node: ListNode | None) -> list[int]:
            return [node.val, *values(node.next)] if node else []

        def linked(items: list[int]) -> ListNode | None:
            return ListNode(items[0], linked(items[1:])) if items else None

        return linked(sorted(values(list1) + values(list2)))
