"""Runs a solution file with the names that LeetCode supplies."""

from __future__ import annotations
import __future__

import _ast
import builtins
import sys
from _sitebuiltins import Quitter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

ModuleType = type(sys)

# Searched in order, and only as far as the file needs: most of these take milliseconds to import.
PRELOADED = (
    "math itertools heapq bisect collections functools operator sys io typing "
    "string copy random re statistics datetime json array"
).split()
SORTED_CONTAINERS = {"SortedDict", "SortedList", "SortedSet"}


class LoadError(Exception):
    """The file cannot be judged as it is. The arguments are the reply: kind, message and line."""


class CallableModule(ModuleType):  # type: ignore[misc, valid-type]
    """`array`, `bisect`, `copy` and `random` each name both a module and a callable in it."""

    def __call__(self, *args: Any, **options: Any) -> Any:
        return getattr(self, self.__name__)(*args, **options)


class InstalledPackages:
    """The last resort of an import. Python starts without site-packages, which can take longer
    to set up than all the cases take to run."""

    def find_spec(self, name: str, path: object, target: object = None) -> Any:
        if path is not None:
            return None
        import site
        from importlib.util import find_spec

        sys.meta_path.remove(self)
        site.main()
        return find_spec(name)


def load(text: str, file: str, given: dict[str, Any], notes: list[str]) -> dict[str, Any]:
    """The file's globals after running it with the `given` names. Remarks go into `notes`."""
    try:
        text = without_class_indent(text)
        whole = compiled(text, file)
        tree: Any = compile(text, file, "exec", _ast.PyCF_ONLY_AST)
    except SyntaxError as error:
        raise_if_unsupported(error, text, error.lineno)
        raise LoadError("compile", describe_syntax_error(error, text), error.lineno) from None
    except (RecursionError, MemoryError, ValueError):
        raise LoadError("compile", "the code is nested too deeply", None) from None
    vars(builtins).update({name: Quitter(name, "Ctrl-D") for name in ("exit", "quit")})
    sys.meta_path.append(InstalledPackages())
    module = sys.modules["solution"] = ModuleType("solution")
    names = vars(module)
    names.update(given)
    wanted = global_names(whole) - set(names) - set(vars(builtins))
    preload(wanted - SORTED_CONTAINERS, names)
    for name in wanted & SORTED_CONTAINERS:
        names[name] = getattr(__import__("sortedcontainers"), name)

    if sys.version_info[:2] == (3, 9):
        from drill_generators import speed_up_recursion

        speed_up_recursion(tree, names)

    notes += redefinitions(tree.body)
    # One statement at a time, so that a failed assert cannot hide the definitions below it.
    for statement in tree.body:
        try:
            exec(compiled(_ast.Module([statement], []), file), names)
        except AssertionError:
            notes.append(f"Your own assertion at {file}:{statement.lineno} failed.")
        except ImportError as error:
            raise_if_unsupported(error, text, statement.lineno)
            imported = {alias.name for alias in getattr(statement, "names", [])}
            is_relative = getattr(statement, "level", 0) > 0
            if not is_relative and imported.isdisjoint([*given, "*"]):
                advice = (
                    f"{file}:{statement.lineno}: {error}. Install the package, or do without it."
                )
                raise LoadError("compile", advice, statement.lineno) from None
    return names


def raise_if_unsupported(error: BaseException, text: str, line: int | None) -> None:
    from drill_unsupported import lack_behind

    if lack := lack_behind(error, text, line):
        raise LoadError("unsupported", lack, line)


def without_class_indent(text: str) -> str:
    """Methods that were copied without their `class` line, moved to the margin."""
    lines = text.split("\n")
    skipped = ("#", "import ", "from ", "@")
    first = next(
        (line for line in lines if line.strip() and not line.lstrip().startswith(skipped)), ""
    )
    indent = first[: len(first) - len(first.lstrip())]
    if not indent or not first.startswith("def ", len(indent)):
        return text
    return "\n".join(line.removeprefix(indent) for line in lines)


def redefinitions(statements: list[Any]) -> list[str]:
    """A note for each class, function or method that a later one replaces."""
    found: dict[str, list[Any]] = {}
    for node in statements:
        # A decorator may use the earlier one, as a property's setter does.
        if isinstance(node, (_ast.ClassDef, _ast.FunctionDef)) and not any(
            isinstance(decorator, _ast.Attribute) for decorator in node.decorator_list
        ):
            found.setdefault(node.name, []).append(node)
    notes = []
    for name, nodes in found.items():
        if len(nodes) > 1:
            ruling = f"the last one, on line {nodes[-1].lineno}, counts"
            notes.append(f"{name} is defined {len(nodes)} times; {ruling}.")
        if isinstance(nodes[-1], _ast.ClassDef):
            notes += redefinitions(nodes[-1].body)
    return notes


def compiled(source: Any, file: str) -> CodeType:
    # Annotations stay unevaluated, so they may use any name and any version's syntax.
    code: CodeType = compile(source, file, "exec", __future__.annotations.compiler_flag, True)
    return code


def global_names(whole: CodeType) -> set[str]:
    """Every name that the code looks up and does not itself bind at the top."""
    from opcode import EXTENDED_ARG, opmap

    loaded, bound, waiting = set(), set(), [whole]
    # From 3.11 on, LOAD_GLOBAL keeps a flag in the lowest bit of its operand.
    shifts = {opmap["LOAD_NAME"]: 0, opmap["LOAD_GLOBAL"]: int(sys.version_info >= (3, 11))}
    for code in waiting:
        waiting += [constant for constant in code.co_consts if isinstance(constant, type(whole))]
        operand, instructions = 0, code.co_code
        for operation, low_byte in zip(instructions[::2], instructions[1::2]):
            operand |= low_byte
            if operation in shifts:
                loaded.add(code.co_names[operand >> shifts[operation]])
            elif operation == opmap["STORE_NAME"] and code is whole:
                bound.add(code.co_names[operand])
            operand = operand << 8 if operation == EXTENDED_ARG else 0
    # A name that the top level both reads and binds may be read first, as in `inf = -inf`.
    return {name for name in loaded if name not in bound or name in ("inf", "cache", *PRELOADED)}


def preload(wanted: set[str], names: dict[str, Any]) -> None:
    wanted = {name for name in wanted if not name.startswith("_")}
    for name in wanted.intersection(PRELOADED):
        module = names[name] = __import__(name)
        if callable(getattr(module, name, None)):
            module.__class__ = CallableModule
    wanted.difference_update(PRELOADED)
    for source in PRELOADED:
        if not wanted:
            return
        module = __import__(source)
        found = wanted.intersection(getattr(module, "__all__", vars(module)))
        names.update({name: getattr(module, name) for name in found})
        wanted -= found


def describe_syntax_error(error: SyntaxError, text: str) -> str:
    message = f"{error.filename}:{error.lineno}: {type(error).__name__}: {error.msg}"
    lines = text.split("\n")
    if error.lineno and error.lineno <= len(lines):
        message += f"\n    {lines[error.lineno - 1]}\n    {' ' * ((error.offset or 1) - 1)}^"
    if "Missing parentheses in call" in error.msg:
        message += "\nThis looks like Python 2, and drill runs Python 3."
    return message
