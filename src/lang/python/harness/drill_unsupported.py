"""Tells a mistake from code that needs a newer Python or a package. See src/lang/unsupported.rs."""

from __future__ import annotations

import re
import shlex
import sys

PACKAGES = ("sortedcontainers", "numpy")
# By the minor version that added them.
NEWER_NAMES = {
    10: {"itertools": "pairwise", "int": "bit_count", "typing": "TypeAlias TypeGuard ParamSpec"},
    11: {"math": "cbrt exp2", "typing": "Self Never assert_never", "enum": "StrEnum"},
    12: {"itertools": "batched", "math": "sumprod", "typing": "override"},
    13: {"math": "fma"},
    14: {"heapq": "heapify_max heappush_max heappop_max heappushpop_max heapreplace_max"},
}
# The minor version, the feature, the error's message, and what the line of code must have.
NEWER_USES = (
    (10, "`key=` in bisect", r"(bisect|insort)\w*\(\)", r"\bkey *="),
    (10, "`strict=` in zip", r"zip\(\) takes no keyword", r"\bstrict *="),
    (10, "`slots=` or `kw_only=`", r"dataclass\(\) got an unexpected", r"(slots|kw_only) *="),
    (10, "`|` between types", r"for \|: '(type|types.GenericAlias)' and '(\w*[tT]ype)'", ""),
    (10, "`match`", "invalid syntax", r"\A\s*match\b.*:\s*(#.*)?\n\s*case\b"),
    (12, "A type parameter", r"invalid syntax|expected '[(:]'", r"\A\s*(def|class) \w+\[\w"),
    (12, "The `type` statement", "invalid syntax", r"\Atype \w+(\[.*\])? *="),
)


def lack_behind(error: BaseException, text: str, line: int | None) -> list[str] | None:
    """What this machine lacks, if that is why the solution's `text` raised the error at `line`."""
    message = str(error)
    if isinstance(error, ModuleNotFoundError) and error.name in PACKAGES:
        options = "" if is_in_venv() else " --user"
        command = f"{shlex.quote(sys.executable)} -m pip install{options} {error.name}"
        return ["package", error.name, command]
    if isinstance(error, (NameError, AttributeError, ImportError)):
        for minor, owners in NEWER_NAMES.items():
            for owner, names in owners.items():
                for name in names.split():
                    if sys.version_info < (3, minor) and is_missing(owner, name, message):
                        return ["version", f"`{owner}.{name}`", f"Python 3.{minor}"]
    if isinstance(error, (TypeError, SyntaxError)) and line:
        # A call may go on over the next lines.
        code = "\n".join(text.split("\n")[line - 1 : line + 3])
        for minor, feature, said, written in NEWER_USES:
            is_newer = sys.version_info < (3, minor)
            if is_newer and re.search(said, message) and re.search(written, code):
                return ["version", feature, f"Python 3.{minor}"]
    return None


def is_missing(owner: str, name: str, message: str) -> bool:
    ways = [rf"'{owner}'( object)? has no attribute '{name}'", f"name '{name}' from '{owner}'"]
    if owner != "int":
        ways.append(f"name '{name}' is not defined")
    return any(re.search(way, message) for way in ways)


def is_in_venv() -> bool:
    from pathlib import Path

    return (Path(sys.executable).parent.parent / "pyvenv.cfg").exists()
