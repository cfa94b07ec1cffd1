class Solution:
    def mergeTwoLists(
        self, list1: ListNode | None, list2: ListNode | None
    ) -> ListNode | None:
        dummy = tail = ListNode()
        while list1 is not None and list2 is not None:
            if list1.val <= list2.val:
                smaller, list1 = list1, list1.next
            else:
                smaller, list2 = list2, list2.next
            tail.next = smaller
            tail = smaller
        # What is left is already sorted and linked.
        tail.next = list1 or list2
        return dummy.next
