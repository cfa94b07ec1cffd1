class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}

        def copy_of(original: Node) -> Node:
            if original not in copies:
                # Recorded before the neighbours are copied, since each of
                # them leads back here.
                copy = copies[original] = Node(original.val)
                copy.neighbors = [
                    copy_of(neighbour) for neighbour in original.neighbors
                ]
            return copies[original]

        return None if node is None else copy_of(node)
