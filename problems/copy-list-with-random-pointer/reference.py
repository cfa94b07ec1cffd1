class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        # The key is the node itself, because values can repeat.
        copies: dict[Node, Node] = {}
        node = head
        while node:
            copies[node] = Node(node.val)
            node = node.next
        # Every copy exists now, so a pointer may lead anywhere.
        for old, copy in copies.items():
            copy.next = copies[old.next] if old.next else None
            copy.random = copies[old.random] if old.random else None
        return copies[head] if head else None
