"""In Python 3.9 a generator that ends looks through all those that it runs inside for an exception
that is being handled, so recursion through a generator expression takes quadratic time. Now and
then, one is therefore run inside an `except`, where that search ends."""

from __future__ import annotations

import ast
from itertools import count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

WRAPPER = "_drill_generator"
# A prime, so that a recursion with several generators at each level still meets it.
SPACING = 61
numbers = count(1)


def speed_up_recursion(tree: Any, names: dict[str, Any]) -> None:
    """Wraps each generator expression that calls one of the file's own functions."""
    own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}

    def is_own_call(node: ast.AST) -> bool:
        callee = node.func if isinstance(node, ast.Call) else None
        return getattr(callee, "id", getattr(callee, "attr", None)) in own

    class Wrap(ast.NodeTransformer):
        def visit_GeneratorExp(self, node: ast.GeneratorExp) -> ast.AST:
            self.generic_visit(node)
            if not any(map(is_own_call, ast.walk(node))):
                return node
            return ast.copy_location(ast.Call(ast.Name(WRAPPER, ast.Load()), [node], []), node)

    ast.fix_missing_locations(Wrap().visit(tree))
    names[WRAPPER] = lambda items: items if next(numbers) % SPACING else inside_an_except(items)


def inside_an_except(items: Iterator[Any]) -> Iterator[Any]:
    try:
        raise LookupError
    except LookupError as marker:
        # Or raising the next one would walk through all the earlier ones.
        marker.__context__ = None
        yield from items
