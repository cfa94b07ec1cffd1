class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        while len(nodes) > 2:
            nodes = nodes[1:-1]
        return nodes[-1]
