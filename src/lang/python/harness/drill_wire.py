"""Values to bytes and back. The tags are those of src/kit/wire.rs."""

from __future__ import annotations

from struct import error as OutOfRange
from struct import pack, unpack_from

TYPE_CHECKING = False  # Importing typing would cost every check several milliseconds.
if TYPE_CHECKING:
    from typing import Any

NULL, FALSE, TRUE, INT, FLOAT, STRING, LIST, PACKED_INTS, PACKED_CHARS, MALFORMED = range(10)
MOST_DEPTH = 16


class Malformed(Exception):
    """A result that has no value. Its argument describes it."""


def decode(data: bytes, at: int = 0) -> tuple[Any, int]:
    """The value that starts at `at`, and where it ends."""
    tag = data[at]
    if tag <= TRUE:
        return (None, False, True)[tag], at + 1
    if tag <= FLOAT:
        return unpack_from("<q" if tag == INT else "<d", data, at + 1)[0], at + 9
    (count,) = unpack_from("<I", data, at + 1)
    at += 5
    if tag == PACKED_INTS:
        end = at + 4 * count
        return memoryview(data)[at:end].cast("i").tolist(), end
    if tag == LIST:
        items = []
        for _ in range(count):
            item, at = decode(data, at)
            items.append(item)
        return items, at
    text = data[at : at + count].decode()
    return (list(text) if tag == PACKED_CHARS else text), at + count


def encode(value: Any, depth: int = 0) -> bytes:
    if value is None:
        return bytes([NULL])
    if isinstance(value, bool):
        return bytes([TRUE if value else FALSE])
    if isinstance(value, int):
        if value.bit_length() > 64 or not -(2**63) <= value < 2**63:
            return encode(Malformed("an integer beyond 64 bits"))
        return pack("<Bq", INT, value)
    if isinstance(value, float):
        return pack("<Bd", FLOAT, value)
    if isinstance(value, (str, Malformed)):
        text = str(value).encode(errors="replace")
        return pack("<BI", STRING if isinstance(value, str) else MALFORMED, len(text)) + text
    if hasattr(value, "tolist"):  # A NumPy array or number.
        return encode(value.tolist(), depth)
    if isinstance(value, dict) or not hasattr(value, "__iter__"):
        return encode(Malformed(f"a {type(value).__name__}"))
    if depth > MOST_DEPTH:
        raise Malformed("a list that contains itself")
    items = list(value)
    if set(map(type, items)) == {int}:
        try:
            return pack(f"<BI{len(items)}i", PACKED_INTS, len(items), *items)
        except OutOfRange:
            pass
    return pack("<BI", LIST, len(items)) + b"".join([encode(item, depth + 1) for item in items])
