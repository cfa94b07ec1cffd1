from heapq import heapify, heappop, heappush


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        # Nodes have no order, so the index of the list breaks ties before
        # they are compared.
        fronts = [
            (node.val, index, node)
            for index, node in enumerate(lists)
            if node is not None
        ]
        heapify(fronts)
        dummy = tail = ListNode()
        while fronts:
            _, index, node = heappop(fronts)
            tail.next = node
            tail = node
            if node.next is not None:
                heappush(fronts, (node.next.val, index, node.next))
        return dummy.next
