"""What the judge supplies to a Python solution, for type-checking the cards."""

from __future__ import annotations


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


class Node:
    """A graph's node, or that of a list with random pointers."""

    next: Node | None
    random: Node | None

    def __init__(self, val: int = 0, neighbors: list[Node] | None = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors


def isBadVersion(version: int) -> bool:
    raise NotImplementedError
