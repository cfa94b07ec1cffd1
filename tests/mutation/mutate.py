"""Mutates each card's reference.py, and reports the mutants that its fixed cases let through.

usage: mutate.py DRILL CARD_FOLDER...

A survivor is excused by a line in the card's equivalent-mutants.txt: the mutated line, then
" ## ", then why no legal input can tell it from the reference.
"""

from __future__ import annotations

import ast
import copy
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

SWAPS: dict[type[ast.AST], list[type[ast.AST]]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Div: [ast.FloorDiv],
    ast.FloorDiv: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.BitXor: [ast.BitOr],
    ast.LShift: [ast.RShift],
    ast.RShift: [ast.LShift],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}


@dataclass
class Mutant:
    label: str
    source: str


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    """Every node that differs from this one by one operator, bound or constant."""
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        for swap in SWAPS.get(type(node.op), []):
            changed = copy.copy(node)
            setattr(changed, "op", swap())
            yield changed
    elif isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            for swap in SWAPS[type(operator)]:
                changed_comparison = copy.copy(node)
                operators = [*node.ops[:index], swap(), *node.ops[index + 1 :]]
                setattr(changed_comparison, "ops", operators)
                yield changed_comparison
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, (ast.Not, ast.USub)):
        yield node.operand
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (ast.Constant(node.value + step) for step in (1, -1))
    elif isinstance(node, ast.Name) and node.id in OPPOSITES:
        yield ast.Name(OPPOSITES[node.id], ast.Load())


class Replace(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self.old, self.new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        return self.new if node is self.old else self.generic_visit(node)


def without_annotations(source: str) -> ast.AST:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign):
            node.annotation = ast.Name("object", ast.Load())
    return tree


def mutants(source: str) -> Iterator[Mutant]:
    original = ast.unparse(without_annotations(source)).splitlines()
    for position, node in enumerate(ast.walk(without_annotations(source))):
        for replacement in replacements(node):
            tree = without_annotations(source)
            mutated = ast.unparse(Replace(list(ast.walk(tree))[position], replacement).visit(tree))
            changed = [new for old, new in zip(original, mutated.splitlines()) if old != new]
            if changed:
                yield Mutant(changed[0].strip(), mutated)


def stage(card: Path, copy_of_card: Path) -> list[Mutant]:
    """Makes a card of one's own in which every mutant claims to be a right solution."""
    (copy_of_card / "right").mkdir(parents=True)
    for name in ("reference.rs", "hooks.rs"):
        if (card / name).exists():
            shutil.copy(card / name, copy_of_card)
    manifest = (card / "card.toml").read_text().split("\n[[pitfalls]]")[0]
    (copy_of_card / "card.toml").write_text(
        re.sub(r"(?m)^(related|requires) = \[[^]]*]", "", manifest)
    )
    made = list(mutants((card / "reference.py").read_text()))
    for number, mutant in enumerate(made):
        (copy_of_card / "right" / f"{number}.py").write_text(mutant.source)
    return made


def excuses(card: Path) -> set[str]:
    listing = card / "equivalent-mutants.txt"
    lines = listing.read_text().splitlines() if listing.exists() else []
    return {line.split(" ## ")[0] for line in lines if " ## " in line}


def main(drill: str, cards: list[Path]) -> int:
    with tempfile.TemporaryDirectory() as home:
        ids = [f"{card.name}-mutants" for card in cards]
        made = [stage(card, Path(home, "problems", name)) for card, name in zip(cards, ids)]
        command = [drill, "card", "verify", "--json", *ids]
        ran = subprocess.run(
            command, env={**os.environ, "DRILL_HOME": home}, stdout=subprocess.PIPE
        )
    results = {result["card"]: result["findings"] for result in json.loads(ran.stdout)["cards"]}

    killed = equivalent = 0
    complaints = []
    for card, name, own_mutants in zip(cards, ids, made):
        files = [(Path(finding["file"]), finding["cause"]) for finding in results[name]]
        caught = {int(file.stem) for file, _ in files if file.parent.name == "right"}
        complaints += [
            f"{card.name}: {cause}" for file, cause in files if file.parent.name != "right"
        ]
        survivors = [
            mutant.label for number, mutant in enumerate(own_mutants) if number not in caught
        ]
        excused = excuses(card)
        complaints += [
            f"{card.name}: survives: {label}" for label in survivors if label not in excused
        ]
        complaints += [
            f"{card.name}: excused for nothing: {label}" for label in excused - {*survivors}
        ]
        killed += len(caught)
        equivalent += sum(label in excused for label in survivors)
    total = sum(map(len, made))
    print(*complaints, f"{total} mutants: {killed} killed, {equivalent} equivalent", sep="\n")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], [Path(folder).resolve() for folder in sys.argv[2:]]))
