class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        node = head
        while node:
            copy = Node(node.val)
            copy.next, node.next = node.next, copy
            node = copy.next
        node = head
        while node and node.next:
            node.next.random = node.random and node.random.next
            node = node.next.next
        first = head and head.next
        node = head
        while node and node.next:
            node.next, node = node.next.next, node.next
        return first
