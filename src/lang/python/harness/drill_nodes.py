"""Builds linked lists, trees and graphs from values, and reads them back."""

from __future__ import annotations

from drill_wire import Malformed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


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
    def __init__(self, val: int = 0, neighbors: list[Node] | None = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors


def item_type(kind: str) -> str | None:
    if kind.endswith("[]"):
        return kind[:-2]
    return kind[5:-1] if kind.startswith("list<") else None


class Converter:
    """The arguments and the result of one call, in the solution's own node classes."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names
        self.list_nodes: list[Any] = []
        self.tree_nodes: list[Any] = []
        self.graph_nodes: list[Any] = []

    def arguments(self, kinds: list[str], values: list[Any]) -> list[Any]:
        built = [self.build(kind, value) for kind, value in zip(kinds, values)]
        return [argument for kind, argument in zip(kinds, built) if kind != "CyclePos"]

    def node(self, name: str, value: int, **links: Any) -> Any:
        # The solution's own class may have any constructor, so long as it has the usual fields.
        try:
            node = self.names[name](value)
        except TypeError:
            node = object.__new__(self.names[name])
            node.val = value
        for field, target in links.items():
            setattr(node, field, target)
        return node

    def build(self, kind: str, value: Any) -> Any:
        if kind in ("ListNode", "CyclicList"):
            nodes = self.list_nodes = [self.node("ListNode", item, next=None) for item in value]
            for node, following in zip(nodes, nodes[1:]):
                node.next = following
        elif kind == "TreeNode":
            slots = [
                None if item is None else self.node("TreeNode", item, left=None, right=None)
                for item in value
            ]
            nodes = [node for node in slots if node is not None]
            for place, child in enumerate(slots[1:]):
                setattr(nodes[place // 2], "right" if place % 2 else "left", child)
            self.tree_nodes = self.tree_nodes or nodes
        elif kind == "GraphNode":
            nodes = self.graph_nodes = [self.node("Node", index + 1) for index in range(len(value))]
            for node, numbers in zip(nodes, value):
                node.neighbors = [nodes[number - 1] for number in numbers]
        elif kind == "TreeRef":
            return next(node for node in self.tree_nodes if node.val == value)
        elif kind == "CyclePos" and value >= 0:
            self.list_nodes[-1].next = self.list_nodes[value]
            return None
        elif "Node" in kind:
            return [self.build(item_type(kind) or "", item) for item in value]
        else:
            return value
        return nodes[0] if nodes else None

    def read(self, kind: str, result: Any) -> Any:
        """Plain data for a result. Raises Malformed for a structure that has none."""
        if result is None or ("Node" not in kind and kind != "TreeRef"):
            return result
        try:
            if kind == "TreeRef":
                return result.val
            if kind == "ListNode":
                return list_values(result)
            if kind == "TreeNode":
                return level_order(result)
            if kind == "GraphNode":
                return adjacency(result, self.graph_nodes)
            return [self.read(item_type(kind) or "", item) for item in result]
        except (AttributeError, TypeError):
            raise Malformed(f"a {type(result).__name__} that is not a proper {kind}") from None


def list_values(node: Any) -> list[Any]:
    values: dict[int, Any] = {}
    while node is not None:
        if id(node) in values:
            raise Malformed("a linked list with a cycle")
        values[id(node)] = node.val
        node = node.next
    return list(values.values())


def level_order(root: Any) -> list[Any]:
    slots, seen = [root], set()
    for node in slots:
        if node is not None:
            if id(node) in seen:
                raise Malformed("a tree that reaches one node twice")
            seen.add(id(node))
            slots += [node.left, node.right]
    while slots[-1] is None:
        slots.pop()
    return [None if node is None else node.val for node in slots]


def adjacency(start: Any, originals: list[Any]) -> list[list[Any]]:
    nodes, seen = [start], {id(start)}
    for node in nodes:
        for neighbour in node.neighbors:
            if id(neighbour) not in seen:
                seen.add(id(neighbour))
                nodes.append(neighbour)
    if not seen.isdisjoint(map(id, originals)):
        raise Malformed("a graph that shares a node with the original")
    if start.val != 1:
        raise Malformed("a node other than node 1")
    nodes.sort(key=lambda node: node.val)
    if [node.val for node in nodes] != list(range(1, len(nodes) + 1)):
        raise Malformed("a graph whose nodes are not numbered 1 to n, once each")
    return [[neighbour.val for neighbour in node.neighbors] for node in nodes]
