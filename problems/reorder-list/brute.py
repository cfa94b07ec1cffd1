class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        order = [nodes.pop(-(turn % 2)) for turn in range(len(nodes))]
        for node, following in zip(order, order[1:]):
            node.next = following
        order[-1].next = None
