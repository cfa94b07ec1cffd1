"""Mutates each card's reference.py, and puts every mutant through `drill check`.

usage: mutate.py DRILL CARD_FOLDER...

Each must get a verdict, and must fail. A survivor is excused by a line in the card's
equivalent-mutants.txt: the mutated line, then " ## ", then why no legal input can tell it from the
reference.
"""

from __future__ import annotations

import ast
import copy
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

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


def excuses(card: Path) -> set[str]:
    listing = card / "equivalent-mutants.txt"
    lines = listing.read_text().splitlines() if listing.exists() else []
    return {line.split(" ## ")[0] for line in lines if " ## " in line}


def check(drill: str, card: str, mutant: Mutant) -> dict[str, Any]:
    """What `drill check` says. Trouble of drill's own comes back as the verdict "none"."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "mutant.py")
        file.write_text(mutant.source)
        flags = ["--card", card, "--practice", "--seed", "1", "--json"]
        ran = subprocess.run([drill, "check", file, *flags], capture_output=True, text=True)
    if ran.returncode not in (0, 1):
        return {"verdict": "none", "warnings": [ran.stderr.strip() or ran.stdout.strip()]}
    result: dict[str, Any] = json.loads(ran.stdout)
    return result


def try_card(drill: str, card: Path) -> Counter[str]:
    """Prints what is amiss, and counts the outcomes."""
    tally: Counter[str] = Counter()
    excused, survivors = excuses(card), set()

    def complain(text: str) -> None:
        tally["complaints"] += 1
        print(f"{card.name}: {text}", flush=True)

    for mutant in mutants((card / "reference.py").read_text()):
        result = check(drill, card.name, mutant)
        tally.update(["mutants", result["verdict"]])
        # A warning means that shrinking, diagnosis or measuring broke down.
        for warning in result["warnings"]:
            complain(f"{mutant.label}: {warning}")
        if result["verdict"] == "accepted":
            survivors.add(mutant.label)
        elif result["verdict"] == "wrong_answer":
            tally.update(key for key in ("diagnosis", "pattern") if result["failure"][key])
    for label in survivors - excused:
        complain(f"survives: {label}")
    for label in excused - survivors:
        complain(f"excused for nothing: {label}")
    return tally


def main(drill: str, cards: list[Path]) -> int:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        tally = sum(pool.map(partial(try_card, drill), cards), Counter[str]())
    print(
        f"{tally['mutants']} mutants: {tally['accepted']} accepted, {tally['none']} with no verdict"
    )
    print(
        f"{tally['wrong_answer']} wrong answers: {tally['diagnosis']} with a diagnosis,",
        f"{tally['pattern']} with a pattern",
    )
    return 1 if tally["complaints"] else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], [Path(folder).resolve() for folder in sys.argv[2:]]))
