EMPTY = "#"


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        tokens = []

        # Pre-order, with a marker for each empty subtree, so that each
        # shows where it ends.
        def write(node: TreeNode | None) -> None:
            if node is None:
                tokens.append(EMPTY)
            else:
                tokens.append(str(node.val))
                write(node.left)
                write(node.right)

        write(root)
        return ",".join(tokens)

    def deserialize(self, data: str) -> TreeNode | None:
        tokens = iter(data.split(","))

        # Uses up exactly the tokens of one subtree.
        def read() -> TreeNode | None:
            token = next(tokens)
            if token == EMPTY:
                return None
            left = read()
            right = read()
            return TreeNode(int(token), left, right)

        return read()
