"""Builds nodes from node tables, and reads them back. The spec describes each kind of node."""

from __future__ import annotations

from drill_wire import Malformed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NO_LINK = -1


def define_classes(definitions: list[list[str]]) -> dict[str, Any]:
    """The classes that a solution need not define. They live here, where `pickle` can find them."""
    exec("".join(definition for _, definition in definitions), globals())
    return {name: globals()[name] for name, _ in definitions}


class NodeType:
    """A node type as src/lang/spec.rs writes it."""

    def __init__(self, spec: list[Any]) -> None:
        self.name, self.class_name, self.value_field, self.link_fields = spec[:4]
        self.has_link_list, self.is_reference, self.must_be_copy, self.must_keep_original = spec[4:]
        # Compiled for these fields, since `setattr` takes several times as long.
        assignments = "; ".join(f"node.{it} = targets[next(links)]" for it in self.link_fields)
        scope: dict[str, Any] = {}
        exec(f"def link(nodes, links, targets):\n for node in nodes: {assignments}", scope)
        self.link = scope["link"]

    def make(self, node_class: Any, values: list[int]) -> list[Any]:
        # The solution's own class may have any constructor, so long as it has the usual fields.
        try:
            return list(map(node_class, values))
        except TypeError:
            nodes = [object.__new__(node_class) for _ in values]
            for node, value in zip(nodes, values):
                setattr(node, self.value_field, value)
            return nodes

    def build(self, node_class: Any, table: list[Any]) -> list[Any]:
        values, links = table
        nodes = self.make(node_class, values)
        if self.has_link_list:
            for node, row in zip(nodes, links):
                setattr(node, self.link_fields[0], [nodes[index] for index in row])
            return nodes
        self.link(nodes, iter(links), [*nodes, None])  # NO_LINK indexes the last.
        return nodes

    def table(self, nodes: list[Any]) -> list[Any]:
        """The table of `nodes` and of all that they lead to, which it appends to them."""
        indexes = {id(node): index for index, node in enumerate(nodes)}

        def index_of(node: Any) -> int:
            index = indexes.get(id(node))
            if index is None:
                index = indexes[id(node)] = len(nodes)
                nodes.append(node)
            return index

        links: list[Any]
        fields = self.link_fields
        if self.has_link_list:
            links = [[index_of(other) for other in getattr(node, fields[0])] for node in nodes]
        else:
            indexes[id(None)] = NO_LINK
            links = [index_of(getattr(node, field)) for node in nodes for field in fields]
        return [[getattr(node, self.value_field) for node in nodes], links]


def node_types(specs: list[Any]) -> dict[str, NodeType]:
    return {spec[0]: NodeType(spec) for spec in specs}


def item_type(kind: str) -> str:
    return kind[: -len("[]")] if kind.endswith("[]") else kind[len("list<") : -1]


class Converter:
    """The arguments and the result of one call, in the solution's own node classes."""

    def __init__(
        self, types: dict[str, NodeType], row_makers: dict[str, Any], names: dict[str, Any]
    ) -> None:
        self.types = types
        self.row_makers = row_makers
        self.names = names
        self.built: list[Any] = []
        self.originals: list[tuple[NodeType, list[Any], list[Any]]] = []

    def has_nodes(self, kind: str) -> bool:
        return kind in self.types or kind.replace("list<", "").rstrip("[]>") in self.types

    def arguments(self, kinds: list[str], values: list[Any]) -> list[Any]:
        return list(map(self.build, kinds, values))

    def build(self, kind: str, value: Any) -> Any:
        node_type = self.types.get(kind)
        if node_type is None:
            if self.row_makers and item_type(kind) in self.row_makers:
                return list(map(self.row_makers[item_type(kind)], value))
            if not self.has_nodes(kind):
                return value
            return [self.build(item_type(kind), item) for item in value]
        if node_type.is_reference:
            return self.built[value]
        nodes = node_type.build(self.names[node_type.class_name], value)
        self.built += nodes
        if node_type.must_be_copy:
            self.originals.append((node_type, nodes, value))
        return nodes[0] if nodes else None

    def read(self, kind: str, result: Any) -> Any:
        """Plain data for a result. Raises Malformed for something that is not made of nodes."""
        if result is None or not self.has_nodes(kind):
            return result
        node_type = self.types.get(kind)
        try:
            if node_type is None:
                return [self.read(item_type(kind), item) for item in result]
            if node_type.is_reference:
                return getattr(result, node_type.value_field)
            return self.read_nodes(node_type, result)
        except (AttributeError, TypeError):
            name = type(result).__name__
            if node_type and not hasattr(result, node_type.value_field):
                raise Malformed(f"a Python {name} in place of a {node_type.class_name}") from None
            raise Malformed(f"a {name} that is not a proper {kind}") from None

    def read_nodes(self, node_type: NodeType, root: Any) -> list[Any]:
        reached = [root]
        table = node_type.table(reached)
        if not self.originals:
            return [*table, False, False]
        originals = [(nodes, sent) for other, nodes, sent in self.originals if other is node_type]
        shares_a_node = any(
            not set(map(id, nodes)).isdisjoint(map(id, reached)) for nodes, _ in originals
        )
        changed_the_original = node_type.must_keep_original and any(
            node_type.table(nodes[:]) != sent for nodes, sent in originals
        )
        return [*table, shares_a_node, changed_the_original]
