"""Rows as objects, such as `Interval`, for a solution that reads them by their fields."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def row_makers(specs: list[Any], text: str, names: dict[str, Any]) -> dict[str, Any]:
    """For each row class whose fields the solution names, what makes an object of a row."""
    return {
        name: row_maker(names.get(name), fields)
        for name, fields in specs
        if any(f"{mark}{field}" in text for field in fields for mark in ".'\"")
    }


def row_maker(own_class: Any, fields: list[str]) -> Any:
    """An object is a list as well, since the fields' names may be there for another reason."""
    bases = (own_class, list) if isinstance(own_class, type) else (list,)
    try:
        both: Any = type(bases[0].__name__, bases, {"__hash__": object.__hash__})
    except TypeError:  # A named tuple, or a class with slots.
        return lambda row: own_class(*row)

    def make(row: list[int]) -> Any:
        made = list.__new__(both)
        list.extend(made, row)
        made.__dict__.update(zip(fields, row))
        return made

    return make
