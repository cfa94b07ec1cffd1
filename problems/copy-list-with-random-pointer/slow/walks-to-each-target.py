class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        dummy = tail = Node(0)
        node = head
        while node:
            tail.next = Node(node.val)
            tail, node = tail.next, node.next
        node, copy = head, dummy.next
        while node and copy:
            old, new = head, dummy.next
            while old and new and old is not node.random:
                old, new = old.next, new.next
            copy.random = new
            node, copy = node.next, copy.next
        return dummy.next
